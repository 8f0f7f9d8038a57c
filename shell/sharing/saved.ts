import type { Host } from '../page/host.ts';

export async function isSavedPlayground(file: File): Promise<boolean> {
  return /"format"\s*:\s*"perceptron-playground"/.test(await file.slice(0, 1024).text());
}

/** Shows its own message if the file is refused. */
export async function openSavedPlayground(host: Host, file: File): Promise<void> {
  host.send('address', JSON.parse(await file.text()).address);
}
