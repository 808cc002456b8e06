import { expect, test } from "vitest";
import { looksDumped } from "./dumps";

test.each([
  "metadata:\n  uid: 4f1c",
  '{"metadata":{"uid":"4f1c"}}',
  'resourceVersion: "81"',
  'creationTimestamp: "2026-01-01T00:00:00Z"',
  "kubectl.kubernetes.io/last-applied-configuration: |",
])("%s comes from a cluster", (text) => expect(looksDumped(text)).toBe(true));

test.each(["kind: Job", "creationTimestamp: null", "uid:", "fluid: yes", "fieldPath: metadata.uid"])(
  "%s does not",
  (text) => expect(looksDumped(text)).toBe(false),
);
