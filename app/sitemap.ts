import type { MetadataRoute } from "next";
import { FOOTER_LINKS } from "@/components/layout/navigation-links";
import { getSettings } from "@/lib/env";

export const dynamic = "force-dynamic";

export default function sitemap(): MetadataRoute.Sitemap {
  const paths = ["/login", "/register", ...FOOTER_LINKS.map((link) => link.href)];
  return paths.map((path) => ({ url: getSettings().appUrl + path }));
}
