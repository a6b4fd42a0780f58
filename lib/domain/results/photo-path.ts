/** Opens this photo itself. Without `photo`, a large batch opens on its grid. */
export function photoPath(id: string): string {
  return `/results/${id}?photo=${id}`;
}
