import { ArrowDown, ArrowUp } from "lucide-react";
import { useState, type ReactNode } from "react";
import { compareNames } from "../format/names";
import { Button } from "./Button";
import { Empty } from "./Notice";

const PAGE = 50;

export interface Column<Item> {
  title: string;
  /** What it sorts by, and shows unless `cell` is given. Blanks sort last. */
  value: (item: Item) => string | number | null | undefined;
  cell?: (item: Item) => ReactNode;
  kind?: "number" | "prose";
}

interface DataTableProps<Item> {
  label: string;
  columns: Column<Item>[];
  items: readonly Item[];
  empty: string;
  rowClass?: (item: Item) => string | false;
}

export function DataTable<Item>({ label, columns, items, empty, rowClass }: DataTableProps<Item>) {
  const [order, setOrder] = useState<{ title: string; sign: number }>();
  const [length, setLength] = useState(PAGE);
  if (!items.length) return <Empty>{empty}</Empty>;
  const by = columns.find((column) => column.title === order?.title);
  const sorted = by && order ? sort(items, by.value, order.sign) : items;
  const Arrow = order?.sign === 1 ? ArrowUp : ArrowDown;

  return (
    <>
      <table
        className={columns.at(-1)?.kind === "prose" ? "table ends-in-prose" : "table"}
        style={{ "--columns": columns.length - 1 }}
        aria-label={label}
      >
        <thead>
          <tr>
            {columns.map((column) => (
              <th
                key={column.title}
                className={column.kind}
                aria-sort={column === by ? (order?.sign === 1 ? "ascending" : "descending") : undefined}
              >
                <button
                  type="button"
                  onClick={() => setOrder({ title: column.title, sign: column === by && order ? -order.sign : 1 })}
                >
                  {column.title}
                  {column === by && <Arrow aria-hidden />}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sorted.slice(0, length).map((item, index) => (
            <tr key={index} className={rowClass?.(item) || undefined}>
              {columns.map(({ title, value, cell = value, kind }) => (
                <td key={title} className={kind}>
                  {cell(item)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {items.length > length && (
        <p className="row padded muted small">
          {length} of {items.length.toLocaleString("en")}
          <Button compact onClick={() => setLength(length * 3)}>
            Show more
          </Button>
        </p>
      )}
    </>
  );
}

function sort<Item>(items: readonly Item[], value: Column<Item>["value"], sign: number): Item[] {
  return items
    .map((item) => ({ item, key: value(item) }))
    .sort(({ key: a }, { key: b }) => {
      if (a == null || b == null) return Number(a == null) - Number(b == null);
      return sign * (typeof a === "number" && typeof b === "number" ? a - b : compareNames(String(a), String(b)));
    })
    .map(({ item }) => item);
}
