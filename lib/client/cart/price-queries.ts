import { useQuery } from "@tanstack/react-query";
import { toCents } from "@/lib/domain/money/money";
import { convertPrices, type PriceList } from "@/lib/domain/money/price-list";
import { MINUTE } from "@/lib/domain/time";
import { api } from "@/lib/client/api/api";
import { useShop } from "@/lib/client/ui/shop-context";

export const PRICES_KEY = ["prices"];

/** In cents. They come with the page, and are read again in a tab that has stayed open. */
export function usePrices(): PriceList {
  return useQuery({
    queryKey: PRICES_KEY,
    queryFn: async () => convertPrices(await api("GET /pricing/list"), toCents),
    initialData: useShop().prices,
    staleTime: MINUTE,
  }).data;
}
