"use client";

import { type ReactElement, useState } from "react";
import { percentage } from "@/lib/domain/admin/reports";
import { sum } from "@/lib/domain/numbers";

interface BarChartProps {
  title: string;
  bars: { label: string; value: number }[];
  format(value: number): string;
}

export function BarChart({ title, bars, format }: BarChartProps): ReactElement {
  const [pointedAt, setPointedAt] = useState<number | null>(null);
  const highest = Math.max(...bars.map(({ value }) => value));
  const shown = (pointedAt !== null && bars[pointedAt]) || {
    label: "In all",
    value: sum(bars.map(({ value }) => value)),
  };
  return (
    <figure className="relative min-w-0">
      <figcaption className="flex flex-wrap justify-between gap-x-3">
        <span className="font-semibold">{title}</span>
        <span className="tabular-nums">
          {shown.label}: {format(shown.value)}
        </span>
      </figcaption>
      <p className="text-muted border-line mt-2 border-b border-dashed text-xs">
        {format(highest)}
      </p>
      <ol
        className="border-edge flex h-36 gap-0.5 border-b"
        onPointerLeave={() => setPointedAt(null)}
      >
        {bars.map(({ label, value }, index) => (
          <li
            key={label}
            className="hover:bg-mat flex flex-1 items-end"
            onPointerEnter={() => setPointedAt(index)}
          >
            <span className="sr-only">
              {label}: {format(value)}
            </span>
            <span
              className="bg-brand w-full rounded-t-sm"
              style={{ height: `${percentage(value, highest)}%` }}
            />
          </li>
        ))}
      </ol>
      <p aria-hidden className="text-muted flex justify-between text-xs">
        <span>{bars[0].label}</span>
        <span>{bars[bars.length - 1].label}</span>
      </p>
    </figure>
  );
}
