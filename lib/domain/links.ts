const LINK = /https?:\/\/\S+/g;

export function linksIn(text: string): string[] {
  return text.match(LINK) ?? [];
}

export function withoutLinks(text: string): string {
  return text.replace(LINK, "(a link for its reader alone)");
}
