// Units of measure, as they are written under a header or after a number.

const UNIT = /* @__PURE__ */ new RegExp(
  '^(?:[[(].*[\\])]|\\p{Sc}|%|#|°[cf]?|[kmcµn]?(?:m|g|l|s|w|wh|v|a|hz|pa|j)[23²³]?(?:/\\S{1,4})?|in|ft[23²³]?|sq ?(?:ft|m)|lbs?|oz|mi|[kmgt]i?b|[kmg]bps|ghz|mah|hp|psi|rpm|mpg|kph|kmh|' +
    '-+|–|—|h|hrs?|hours?|min|mins|minutes?|secs?|seconds?|weeks?|miles?|days?|months?|y|yrs?|years?|deg|ppm|mph|bpm|kcal|pcs|count|units?|usd|eur|gbp|chf)$',
  'iu',
);
/** Most single letters must stand apart, or 4G and seat 12A would be quantities. */
const QUANTITY = /^\s*(\S*\d)(?: ((?:sq )?\S+)|([a-zA-Zµ°][a-zA-Z/²³]+|[°gmlsh]))\s*$/;
const SIGN = /[\p{Sc}%]/u;

/** The currency or percent sign that a number is written with. */
export function signOf(text: string): string | undefined {
  return SIGN.exec(text)?.[0].normalize('NFKC');
}

/** Whether text is a unit, anything in brackets, or the dash that stands for no unit. */
export function isUnit(text: string): boolean {
  return UNIT.test(text.trim());
}

/** The parts of text such as "39.1 kg". */
export function splitUnit(text: string): { amount: string; unit: string } | undefined {
  const match = text.length < 40 ? QUANTITY.exec(text) : null;
  const unit = match?.[2] ?? match?.[3] ?? '';
  return match && /^[\p{L}°]/u.test(unit) && isUnit(unit) ? { amount: match[1], unit } : undefined;
}
