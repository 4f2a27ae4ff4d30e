// The package gives its sources as its types, and they do not pass this project's checks.
export function decompress(data: Uint8Array): Uint8Array;
