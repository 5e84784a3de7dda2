/** Characters that JSON leaves raw, and that can steer a terminal. */
const RAW_CONTROLS = /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g;

export function toJson(value: unknown, indent = 2): string {
  return JSON.stringify(value, null, indent).replace(
    RAW_CONTROLS,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
