import { z } from "zod";
import { getSettings } from "@/lib/env";
import { readShopIdentity } from "@/lib/use-cases/shop-identity";
import type { Reply } from "./replies";
import { usesSecureCookies } from "./request-guards";
import { type Declaration, needsLogin } from "./route";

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

function parametersOf(path: string, query: Declaration["query"]): object[] {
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

function requestBodyOf({ body, fileLimit }: Declaration): object | undefined {
  if (!body) return undefined;
  const media = { schema: jsonSchemaOf(body) };
  return {
    content: { "application/json": media, ...(fileLimit && { "multipart/form-data": media }) },
  };
}

function contentOf({ mediaType, schema }: Pick<Reply<never, unknown>, "mediaType" | "schema">) {
  return mediaType ? { [mediaType]: { schema: schema && jsonSchemaOf(schema) } } : undefined;
}

function operationOf(path: string, route: Declaration): object {
  return {
    tags: [path.split("/")[1]],
    summary: route.summary,
    "x-access": route.access,
    security: needsLogin(route.access) ? [{ bearer: [] }, { cookie: [] }] : [],
    parameters: parametersOf(path, route.query),
    requestBody: requestBodyOf(route),
    responses: {
      [route.reply.status]: { description: "Success", content: contentOf(route.reply) },
      default: { $ref: "#/components/responses/Error" },
    },
  };
}

/** `routes` loads the file of each path. */
export async function describeApi(routes: Record<string, () => Promise<object>>): Promise<object> {
  const paths: Record<string, Record<string, object>> = {};
  for (const [path, load] of Object.entries(routes)) {
    const operations = Object.entries(await load())
      .filter(([, handler]) => handler.declared)
      .map(([method, { declared }]) => [method.toLowerCase(), operationOf(path, declared)]);
    paths[`/api${path}`] = Object.fromEntries(operations);
  }
  const { appUrl } = getSettings();
  const shop = await readShopIdentity();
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
        Error: {
          description: "A refusal or failure",
          content: contentOf({ mediaType: "application/json", schema: errorReplySchema }),
        },
      },
    },
  };
}
