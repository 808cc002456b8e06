import copy from "copy-to-clipboard";
import { Check, Copy } from "lucide-react";
import { useState, type ComponentProps } from "react";
import { Button } from "./Button";

export function CopyButton({ text, children = "Copy", ...rest }: ComponentProps<typeof Button> & { text: string }) {
  const [copied, setCopied] = useState(false);

  async function onClick() {
    setCopied(await copy(text));
    setTimeout(() => setCopied(false), 1500);
  }

  return (
    <Button icon={copied ? Check : Copy} onClick={() => void onClick()} aria-live="polite" {...rest}>
      {copied ? "Copied" : children}
    </Button>
  );
}
