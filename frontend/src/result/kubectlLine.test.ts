import { expect, test } from "vitest";
import { kubectlLine } from "./kubectlLine";

const offer = { origin: "https://play.test", runId: "abc", at: "1m30s", speed: 0, login: false };

test("a speed goes into the address, and the line then watches", () => {
  expect(kubectlLine(offer)).toMatch(/kubeconfig\/\?at=1m30s' .* kubectl get pods -A$/);
  expect(kubectlLine({ ...offer, speed: 10 })).toMatch(/\?at=1m30s&speed=10' .* -A -w$/);
});

test("with a login the line sends a token, and without HTTPS it serves the run locally", () => {
  expect(kubectlLine(offer)).not.toContain("Authorization");
  expect(kubectlLine({ ...offer, login: true })).toContain('"Authorization: Bearer $PLAYGROUND_TOKEN"');
  expect(kubectlLine({ ...offer, login: true, origin: "http://play.test" })).toBe(
    "PLAYGROUND_SERVER='http://play.test' volcano-playground kubeconfig -f 'http://play.test/r/abc' --at 1m30s",
  );
});
