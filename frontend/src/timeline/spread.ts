/** The left edges of marks of one width, each centred on its place as far as its neighbours and the ends allow. */
export function spread(places: readonly number[], width: number, room: number): number[] {
  let edge = 0;
  return places.map((place, index) => {
    const left = Math.max(edge, Math.min(place - width / 2, room - (places.length - index) * width));
    edge = left + width;
    return left;
  });
}
