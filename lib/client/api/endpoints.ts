// The browser's view of the routes, worked out from their own declarations. It holds only types.
import type { z } from "zod";
import type { ROUTES } from "@/app/api/routes";

type Files = { [Path in keyof typeof ROUTES]: Awaited<ReturnType<(typeof ROUTES)[Path]>> };
type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

/** A method and a path, as in `GET /orders/{id}`. */
export type Endpoint = {
  [Path in keyof Files]: `${keyof Files[Path] & Method} ${Path}`;
}[keyof Files];

type Handler<Name> = Name extends `${infer Verb} ${infer Path extends keyof Files}`
  ? Files[Path][Verb & keyof Files[Path]]
  : never;

type InputOf<Name, Part extends "query" | "body"> =
  Handler<Name> extends { declared: { [Key in Part]?: infer Schema } } ? z.input<Schema> : never;

export type BodyOf<Name extends Endpoint> = InputOf<Name, "body">;

export type ReplyOf<Name extends Endpoint> =
  Handler<Name> extends { declared: { reply: { schema?: z.ZodType<infer Json> } } } ? Json : never;

export type DataOf<Name extends Endpoint> =
  ReplyOf<Name> extends { data: infer Data } ? Data : void;

type PathParts<Name> = Name extends `${string}{${infer Part}}${infer Rest}`
  ? Part | PathParts<Rest>
  : never;

/** The path's parts by name, and the query. A query may also be taken whole from the page's address. */
export type Address<Name extends Endpoint> = Record<PathParts<Name>, string | number> & {
  query?: InputOf<Name, "query"> | URLSearchParams;
};

export type RequestOf<Name extends Endpoint> = Address<Name> & {
  timeout?: number;
} & (undefined extends BodyOf<Name> ? { body?: undefined } : { body: BodyOf<Name> });

/** The request may be left out where nothing in it is required. */
export type Call<Name extends Endpoint> = [
  endpoint: Name,
  ...(object extends RequestOf<Name> ? [request?: RequestOf<Name>] : [request: RequestOf<Name>]),
];
