import { expect } from 'vitest';
import { TiaomaError } from '../../dist/package/index.js';

export function errorOf(call) {
  try {
    call();
  } catch (error) {
    expect(error).toBeInstanceOf(TiaomaError);
    return error;
  }
  throw new Error('Nothing was thrown.');
}
