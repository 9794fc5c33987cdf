// The script that Emscripten writes beside the module. It supplies the system calls.

/** A file system in memory. Each function throws where the system call would fail. */
export interface MemoryFiles {
  mkdirTree(path: string): void;
  writeFile(path: string, data: string | Uint8Array): void;
  readFile(path: string): Uint8Array<ArrayBuffer>;
  /** With "." and "..". */
  readdir(path: string): string[];
  stat(path: string): { mode: number; size: number };
  isDir(mode: number): boolean;
  unlink(path: string): void;
  rmdir(path: string): void;
  chdir(path: string): void;
}

export default function start(options: {
  instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void): void;
}): Promise<{ FS: MemoryFiles }>;
