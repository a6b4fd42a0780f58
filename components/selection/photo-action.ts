export type PhotoAction = "menu" | "rebuild" | "artist" | "caption" | "album" | "retry" | "delete";
