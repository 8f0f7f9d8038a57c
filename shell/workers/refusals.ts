import { type TransferHandler, transferHandlers } from 'comlink';
import { type Refusal, RefusalError } from '../module/reply.ts';

/** Any error as words for the user. */
export function refusalOf(error: unknown): Refusal {
  if (error instanceof RefusalError) return { code: error.code, english: error.message, chinese: error.chinese };
  return {
    code: 'internal',
    english: `The work in the background failed (${error}). Check the connection, and try again.`,
    chinese: `后台任务失败（${error}）。请检查网络连接后重试。`,
  };
}

/** Comlink keeps only an error's message. A refusal also has its code and its translation. */
export function carryRefusals(): void {
  const thrown = transferHandlers.get('throw') as TransferHandler<{ value: unknown }, Refusal>;
  thrown.serialize = ({ value }) => [refusalOf(value), []];
  thrown.deserialize = (refusal) => {
    throw new RefusalError(refusal);
  };
}
