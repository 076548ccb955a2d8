// A choice that this browser keeps. It is a cookie, so that the server draws the page with it.

const TEN_YEARS = 10 * 365 * 24 * 3600;

export function remember(name, value) {
  document.cookie = `${name}=${value}; path=/; max-age=${TEN_YEARS}; samesite=lax`;
}
