/** A refusal as the core words it. */
export interface Refusal {
  code: string;
  english: string;
  chinese: string;
}

export class RefusalError extends Error {
  readonly code: string;
  readonly chinese: string;

  constructor({ code, english, chinese }: Refusal) {
    super(english);
    this.code = code;
    this.chinese = chinese;
  }
}

/** What every binding returns; see web/module/reply.hpp. */
export interface Reply<T> {
  value?: T;
  json?: string;
  error?: string;
}

export function unwrap<T>(reply: Reply<T>): T {
  if (reply.error !== undefined) throw new RefusalError(JSON.parse(reply.error));
  return reply.json === undefined ? (reply.value as T) : JSON.parse(reply.json);
}
