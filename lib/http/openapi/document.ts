import { z } from "zod";
import { getSettings } from "@/lib/env";
import { usesSecureCookies } from "@/lib/http/next-auth";
import { ROUTES_BY_AREA } from "./catalogue";
import type { RouteDescription } from "./route-description";

const errorReplySchema = z.object({
  success: z.literal(false),
  code: z.string(),
  message: z.string(),
});

/** As input, which leaves objects open: a later release may add fields. */
function jsonSchemaOf(schema: z.ZodType): z.core.JSONSchema.BaseSchema {
  const { $schema, ...described } = z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
  return described;
}

function parametersOf(path: string, query: RouteDescription["query"]): object[] {
  const inPath = [...path.matchAll(/{(\w+)}/g)].map(([, name]) => ({
    name,
    in: "path",
    required: true,
    schema: { type: "string" },
  }));
  const { properties = {}, required = [] } = query ? jsonSchemaOf(query) : {};
  const inQuery = Object.entries(properties).map(([name, schema]) => ({
    name,
    in: "query",
    required: required.includes(name),
    schema,
  }));
  return [...inPath, ...inQuery];
}

function requestBodyOf({ body, takesFile }: RouteDescription): object | undefined {
  if (!body) return undefined;
  const media = { schema: jsonSchemaOf(body) };
  return {
    content: { "application/json": media, ...(takesFile && { "multipart/form-data": media }) },
  };
}

function contentOf(reply: RouteDescription["reply"]): object | undefined {
  if (reply === null) return undefined;
  return typeof reply === "string"
    ? { [reply]: {} }
    : { "application/json": { schema: jsonSchemaOf(reply) } };
}

function operationOf(area: string, path: string, route: RouteDescription): object {
  const needsLogin = route.access !== "public" && route.access !== "signed";
  return {
    tags: [area],
    summary: route.summary,
    "x-access": route.access,
    security: needsLogin ? [{ bearer: [] }, { cookie: [] }] : [],
    parameters: parametersOf(path, route.query),
    requestBody: requestBodyOf(route),
    responses: {
      [route.status ?? 200]: { description: "Success", content: contentOf(route.reply) },
      default: { $ref: "#/components/responses/Error" },
    },
  };
}

export function describeApi(): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const [area, routes] of Object.entries(ROUTES_BY_AREA)) {
    for (const [name, route] of Object.entries(routes)) {
      const [method, path] = name.split(" ");
      (paths[`/api${path}`] ??= {})[method.toLowerCase()] = operationOf(area, path, route);
    }
  }

  const { shop, appUrl } = getSettings();
  const cookieName = `${usesSecureCookies() ? "__Secure-" : ""}authjs.session-token`;
  return {
    openapi: "3.1.0",
    info: { title: `${shop.name} API`, version: "1" },
    servers: [{ url: appUrl }],
    paths,
    components: {
      securitySchemes: {
        bearer: { type: "http", scheme: "bearer" },
        cookie: { type: "apiKey", in: "cookie", name: cookieName },
      },
      responses: {
        Error: { description: "A refusal or failure", content: contentOf(errorReplySchema) },
      },
    },
  };
}
