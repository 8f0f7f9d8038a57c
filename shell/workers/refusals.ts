import { type TransferHandler, transferHandlers } from 'comlink';
import { type Refusal, RefusalError, refusalError } from '../module/reply.ts';
import { msg } from '../text/text.ts';

/** Any error as words for the user. */
export function refusalOf(error: unknown): Refusal {
  if (error instanceof RefusalError) return { code: error.code, text: error.text };
  return {
    code: 'internal',
    text: msg('The work in the background failed ({0}). Try again.', String(error)),
  };
}

/** Comlink keeps only an error's message. A refusal also has its code and its translation. */
export function carryRefusals(): void {
  const thrown = transferHandlers.get('throw') as TransferHandler<{ value: unknown }, Refusal>;
  thrown.serialize = ({ value }) => [refusalOf(value), []];
  thrown.deserialize = (refusal) => {
    throw refusalError(refusal);
  };
}
