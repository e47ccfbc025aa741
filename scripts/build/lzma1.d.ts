// The package gives its source as its types, and that fails our stricter checks.
export function compress(data: Uint8Array, effort: number): Uint8Array;
export function decompress(data: Uint8Array): Uint8Array;
