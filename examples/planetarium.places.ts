// Places on the Earth, and their clocks.

export const PLACES: Record<string, [latitude: number, longitude: number, zone: string]> = {
  Atacama: [-23.02, -67.75, 'America/Santiago'],
  'Cape Town': [-33.92, 18.42, 'Africa/Johannesburg'],
  Delhi: [28.61, 77.21, 'Asia/Kolkata'],
  London: [51.51, -0.13, 'Europe/London'],
  Nairobi: [-1.29, 36.82, 'Africa/Nairobi'],
  'New York': [40.71, -74.01, 'America/New_York'],
  Sydney: [-33.87, 151.21, 'Australia/Sydney'],
  Tokyo: [35.68, 139.69, 'Asia/Tokyo'],
  Tromsø: [69.65, 18.96, 'Europe/Oslo'],
};

/** What the clocks of a time zone show at a moment, as a `datetime-local` input writes it. */
export const clockAt = (ms: number, timeZone: string): string =>
  new Date(ms).toLocaleString('sv', { timeZone }).replace(' ', 'T').slice(0, 16);

/** The moment at which a zone's clocks show this. */
export function momentOf(clock: string, zone: string): number {
  const asUtc = (text: string): number => Date.parse(`${text}Z`);
  // The second round allows for a change of the clocks between the first guess and the answer.
  let ms = asUtc(clock);
  for (let round = 0; round < 2; round++) ms += asUtc(clock) - asUtc(clockAt(ms, zone));
  return ms;
}
