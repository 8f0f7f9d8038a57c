import { msg } from '../text/text.ts';
import type { Dataset, Settings } from './api.ts';
import { isList } from './arrays.ts';
import { handleOf } from './dataset.ts';
import type { Bindings, DatasetHandle } from './handles.ts';
import { RefusalError } from './reply.ts';
import { shown } from './shown.ts';

function isPlainObject(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === '[object Object]';
}

function requireObject(settings: unknown): void {
  if (!isPlainObject(settings))
    throw new RefusalError('setting', msg('The settings are {0}. Give an object of values by name.', shown(settings)));
}

/** JSON for the core to check. What JSON would drop or blur without a word is refused here. */
export function settingsJson(options: unknown): string {
  requireObject(options);
  const plain = (value: unknown, name: string, depth: number): unknown => {
    if (typeof value === 'string') return value.toWellFormed();
    if (value === null || typeof value === 'boolean' || Number.isFinite(value)) return value;
    const tooDeep = depth > 8;
    if (!tooDeep && isList(value)) return Array.from(value, (item) => plain(item, name, depth + 1));
    if (tooDeep || !isPlainObject(value))
      throw new RefusalError(
        'setting',
        msg(
          'The setting {0} cannot be or hold {1}. Give finite numbers, texts, booleans or lists of them.',
          shown(name),
          shown(value),
        ),
      );
    const given = Object.entries(value).filter(([, item]) => item !== undefined);
    const path = (key: string) => (name ? `${name}.${key}` : key);
    return Object.fromEntries(given.map(([key, item]) => [key.toWellFormed(), plain(item, path(key), depth + 1)]));
  };
  return JSON.stringify(plain(options, '', 0));
}

/** Takes out `test`, the one setting that is not plain data. */
export function withoutTest(native: Bindings, settings: Settings = {}): [object, DatasetHandle | null] {
  requireObject(settings);
  const { test, ...others } = settings;
  return [others, test === undefined || test === null ? null : handleOf(test, native)];
}

export function nativeArguments(native: Bindings, data: Dataset, settings?: Settings) {
  const handle = handleOf(data, native);
  const [others, test] = withoutTest(native, settings);
  return [handle, settingsJson(others), test] as const;
}
