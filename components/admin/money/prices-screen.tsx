"use client";

import { useQuery, useQueryClient } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { Panel } from "@/components/admin/parts/panel";
import { Button, SmallButton } from "@/components/ui/button";
import { TextField } from "@/components/ui/fields";
import { QueryView } from "@/components/ui/query-view";
import { api } from "@/lib/client/api/api";
import { PRICES_KEY } from "@/lib/client/cart/price-queries";
import { toast } from "@/lib/client/ui/toast";
import { LEAST_CHARGE } from "@/lib/domain/money/bill";
import { formatCents, toCents } from "@/lib/domain/money/money";
import { withPriceChanges } from "@/lib/domain/money/price-changes";
import { type BatchDiscount, convertPrices, type PriceList } from "@/lib/domain/money/price-list";
import { MODE_PLANS } from "@/lib/domain/money/pricing";
import { PRINT_PRODUCTS, PRINT_SKUS } from "@/lib/domain/prints/catalogue";
import { DELIVERY_NAMES, FASTER_DELIVERIES } from "@/lib/domain/prints/delivery";
import { COUNTRY_CODES, COUNTRY_NAMES } from "@/lib/domain/prints/recipient";
import { MODES } from "@/lib/domain/photos/photos";
import { MAX_BATCH_DISCOUNTS, priceListSchema } from "@/lib/domain/schemas/money";
import { AmountFields, FieldGrid, readNumber, readNumbers } from "./amount-field";
import { OfficeForm } from "./office-form";

const EDITED_KEY = ["edited-prices"];
const TIERS = Array.from({ length: MAX_BATCH_DISCOUNTS }, (_, index) => index);

function readPrices(form: FormData): unknown {
  const tiers = TIERS.map((tier) => ({
    fromCount: readNumber(form, `from${tier}`),
    percent: readNumber(form, `percent${tier}`),
  }));
  const surcharges = Object.entries(readNumbers(form, COUNTRY_CODES)).filter(
    ([, amount]) => amount !== null,
  );
  return {
    restorations: readNumbers(form, MODES),
    batchDiscounts: tiers.filter(
      ({ fromCount, percent }) => fromCount !== null || percent !== null,
    ),
    prints: readNumbers(form, PRINT_SKUS),
    deliveries: readNumbers(form, FASTER_DELIVERIES),
    surcharges: Object.fromEntries(surcharges),
  };
}

function Discounts({ tiers }: { tiers: BatchDiscount[] }): ReactElement {
  const [count, setCount] = useState(tiers.length);
  const addButton = count < MAX_BATCH_DISCOUNTS && (
    <SmallButton onClick={() => setCount(count + 1)}>Add a Discount</SmallButton>
  );
  return (
    <Panel title="Batch discounts" action={addButton}>
      <p className="text-muted">
        By the number of restorations in one order. Empty both fields to remove one.
      </p>
      {TIERS.slice(0, count).map((tier) => (
        <FieldGrid key={tier}>
          <TextField
            label={`Discount ${tier + 1}: from photos`}
            name={`from${tier}`}
            inputMode="numeric"
            defaultValue={tiers[tier]?.fromCount}
          />
          <TextField
            label={`Discount ${tier + 1}: percent off`}
            name={`percent${tier}`}
            inputMode="numeric"
            defaultValue={tiers[tier]?.percent}
          />
        </FieldGrid>
      ))}
    </Panel>
  );
}

function PriceFields({ prices }: { prices: PriceList }): ReactElement {
  return (
    <>
      <Panel title="Restorations">
        <p className="text-muted">
          Per photo. An order that comes to less than {formatCents(LEAST_CHARGE)} cannot be charged,
          and is given away.
        </p>
        <FieldGrid>
          <AmountFields
            labels={MODES.map((mode) => [mode, MODE_PLANS[mode].name])}
            amounts={prices.restorations}
          />
        </FieldGrid>
      </Panel>
      <Discounts tiers={prices.batchDiscounts} />
      <Panel title="Prints">
        <p className="text-muted">
          Per copy, with Budget postage. Empty a price to stop selling that print.
        </p>
        <FieldGrid>
          <AmountFields
            labels={PRINT_SKUS.map((sku) => [sku, PRINT_PRODUCTS[sku].name])}
            placeholder="Not on sale"
            amounts={prices.prints}
          />
        </FieldGrid>
      </Panel>
      <Panel title="Shipping">
        <p className="text-muted">Added once per parcel. Empty a speed to stop offering it.</p>
        <FieldGrid>
          <AmountFields
            labels={FASTER_DELIVERIES.map((speed) => [speed, `${DELIVERY_NAMES[speed]} shipping`])}
            placeholder="Not offered"
            amounts={prices.deliveries}
          />
          <AmountFields
            labels={COUNTRY_CODES.map((code) => [code, `Surcharge to ${COUNTRY_NAMES[code]}`])}
            placeholder="None"
            amounts={prices.surcharges}
          />
        </FieldGrid>
      </Panel>
    </>
  );
}

export function PricesScreen(): ReactElement {
  const queryClient = useQueryClient();
  // Read once, so that these stay the figures that the form was filled with.
  const stored = useQuery({
    queryKey: EDITED_KEY,
    queryFn: () => api("GET /admin/prices"),
    staleTime: Infinity,
    gcTime: 0,
  });
  const [resets, setResets] = useState(0);

  async function save(opened: PriceList, edited: PriceList): Promise<void> {
    const { prices: latest, revision } = await api("GET /admin/prices");
    const prices = withPriceChanges(latest, opened, edited);
    const saved = await api("PUT /admin/prices", { body: { prices, revision } });
    queryClient.setQueryData(EDITED_KEY, saved);
    queryClient.setQueryData(PRICES_KEY, convertPrices(saved.prices, toCents));
    setResets(0);
    toast.success("Your prices are saved, and apply from now on.");
  }

  return (
    <QueryView query={stored} errorTitle="Error Loading Prices">
      {({ prices, defaults, revision }) => (
        <OfficeForm
          schema={priceListSchema}
          read={readPrices}
          save={(edited) => save(prices, edited)}
          submitLabel="Save Prices"
          otherActions={
            <Button variant="secondary" onClick={() => setResets(resets + 1)}>
              Fill In the Defaults
            </Button>
          }
        >
          <PriceFields key={`${revision} ${resets}`} prices={resets > 0 ? defaults : prices} />
        </OfficeForm>
      )}
    </QueryView>
  );
}
