// What our scripts use of miniquad's gl.js, and of the game's exports.

declare const canvas: HTMLCanvasElement;
declare const importObject: { env: Record<string, (...numbers: number[]) => unknown> };
declare const SAPP_MODIFIER_SHIFT: number;
declare const SAPP_MODIFIER_CTRL: number;
declare var wasm_memory: WebAssembly.Memory;
declare var wasm_exports: {
  memory: WebAssembly.Memory;
  main(): void;
  frame(): void;
  resize(width: number, height: number): void;
  focus(hasFocus: boolean): void;
  touch(phase: number, finger: number, x: number, y: number): void;
  mouse_down(x: number, y: number, button: number): void;
  mouse_up(x: number, y: number, button: number): void;
  mouse_move(x: number, y: number): void;
  mouse_wheel(x: number, y: number): void;
  key_press(codePoint: number): void;
  key_down(key: number, modifiers: number, isRepeat: boolean): void;
  key_up(key: number, modifiers: number): void;
};

declare function getArray(start: number, kind: Uint8ArrayConstructor, length: number): Uint8Array;
declare function into_sapp_keycode(code: string): number;
declare function into_sapp_mousebutton(button: number): number;
