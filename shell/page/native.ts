// The app in WebAssembly. Its messages' types are written from their C++ structs; see web/app/message.hpp.
import type { FromShell, Questions } from '#messages';
import create from '#wasm/playground.mjs';
import { type Factory, instantiate } from '../module/instantiate.ts';
import { refusalError } from '../module/reply.ts';

export type Contents<Message> = Message extends undefined ? [] : [Message];

interface Sealed {
  kind: string;
  body: string;
  bytes: Uint8Array<ArrayBuffer>;
}

interface Bindings {
  start(): void;
  tell(message: Sealed): void;
  ask(question: Sealed): Sealed;
  takeMail(): Sealed[];
}

function seal(kind: string, { bytes = new Uint8Array(), ...fields }: Partial<Sealed> = {}): Sealed {
  // The app's parser refuses half of a surrogate pair.
  const body = JSON.stringify(fields, (_, value) => (typeof value === 'string' ? value.toWellFormed() : value));
  return { kind, body, bytes };
}

export class NativePage {
  private readonly bindings: Bindings;

  constructor(bindings: Bindings) {
    this.bindings = bindings;
    bindings.start();
  }

  tell<Kind extends keyof FromShell>(kind: Kind, ...[message]: Contents<FromShell[Kind]>): void {
    this.bindings.tell(seal(kind, message as object));
  }

  /** Throws the app's refusal. A question that changes anything goes through the host, which then draws. */
  ask<Kind extends keyof Questions>(kind: Kind, ...[question]: Contents<Questions[Kind][0]>): Questions[Kind][1] {
    const reply = this.bindings.ask(seal(kind, question as object));
    if (reply.kind === 'Refusal') throw refusalError(JSON.parse(reply.body));
    return reply.kind === 'Bytes' ? reply.bytes : JSON.parse(reply.body);
  }

  takeMail(): [kind: string, message: unknown][] {
    return this.bindings.takeMail().map(({ kind, body, bytes }) => [kind, { ...JSON.parse(body), bytes }]);
  }
}

/** The name of an enum's value. */
export function nameOf<Values extends object>(values: Values, value: Values[keyof Values]): keyof Values {
  return Object.keys(values)[value as number] as keyof Values;
}

/** A message has one field of bytes. */
export function joinedBytes(parts: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}

/** `services` are what the app draws with. It can work without them, as it does in tests. */
export async function startNativePage(module: WebAssembly.Module, services = {}): Promise<NativePage> {
  return new NativePage(await instantiate(create as Factory<Bindings>, module, services));
}
