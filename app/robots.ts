import type { MetadataRoute } from "next";
import { getSettings } from "@/lib/env";

export const dynamic = "force-dynamic";

export default function robots(): MetadataRoute.Robots {
  return {
    rules: {
      userAgent: "*",
      // Link previews are fetched by robots. An album's cover itself says not to index it.
      allow: ["/", "/api/shop/pictures/", "/api/shared-albums/*/cover"],
      disallow: [
        "/api/",
        "/admin",
        "/artist",
        "/account",
        "/albums",
        "/checkout",
        "/history",
        "/orders",
        "/processing/",
        "/results/",
      ],
    },
    sitemap: `${getSettings().appUrl}/sitemap.xml`,
  };
}
