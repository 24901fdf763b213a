// What the address and `localStorage` say of how to start.

export function parameter(name: string): string | null {
  return new URLSearchParams(location.search).get(name);
}

/** For a parameter that is a switch, such as `embed`. */
export function isSet(name: string): boolean {
  return !["0", "false", undefined].includes(parameter(name)?.trim());
}

/** `null` also where storage is blocked. */
export function stored(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}
