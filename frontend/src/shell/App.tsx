import { lazy, Suspense } from "react";
import { ErrorBoundary } from "react-error-boundary";
import { Link, Route, Switch, useLocation } from "wouter";
import { useLoginLapsed } from "../api/login";
import { Button } from "../ui/Button";
import { Empty, Loading, Notice } from "../ui/Notice";
import { Embed } from "./Embed";
import { Follow } from "./Follow";
import { Header } from "./Header";
import "./shell.css";
import { useStorage } from "./useStorage";
import { Workbench } from "./Workbench";

const Home = lazy(() => import("../home/Home"));
const Course = lazy(() => import("../course/Course"));
const Lesson = lazy(() => import("../course/Lesson"));
const Import = lazy(() => import("../plan/Import"));
const NewPlan = lazy(() => import("../plan/NewPlan"));
const PlanPage = lazy(() => import("../plan/PlanPage"));
const Mine = lazy(() => import("../mine/Mine"));

// One route for both, so that the editor lives on when its first run gets an address.
const WORKBENCH = /^\/(?:new|r\/(?<id>[\w-]+))\/?$/;

export function App() {
  const [location] = useLocation();
  const ready = useStorage();
  const loginLapsed = useLoginLapsed();
  return (
    <div className="app">
      {!location.startsWith("/embed/") && <Header />}
      {loginLapsed && (
        <Notice tone="bad">
          You have been signed out. What you typed is kept.{" "}
          <button type="button" className="link-button" onClick={() => window.location.reload()}>
            Sign in again
          </button>
        </Notice>
      )}
      <main>
        <ErrorBoundary FallbackComponent={Broken} resetKeys={[location]}>
          <Suspense fallback={<Loading />}>
            <Switch>
              {!ready && <Loading />}
              <Route path="/" component={Home} />
              <Route<{ id?: string }> path={WORKBENCH}>{({ id }) => <Workbench runId={id ?? null} />}</Route>
              <Route path="/embed/:id">{({ id }) => <Embed runId={id} />}</Route>
              <Route path="/s/:id">{({ id }) => <Follow scenarioId={id} />}</Route>
              <Route path="/plan" component={Import} />
              <Route path="/r/:id/plan">{({ id }) => <NewPlan key={id} runId={id} />}</Route>
              <Route path="/p/:id">{({ id }) => <PlanPage key={id} planId={id} />}</Route>
              <Route path="/learn" component={Course} />
              <Route path="/learn/:slug">{({ slug }) => <Lesson key={slug} slug={slug} />}</Route>
              <Route path="/mine" component={Mine} />
              <Empty title="There is no such page">
                <Link href="/">Go to the first page</Link>
              </Empty>
            </Switch>
          </Suspense>
        </ErrorBoundary>
      </main>
    </div>
  );
}

function Broken({ error }: { error: unknown }) {
  return (
    <Empty title="This page could not be drawn">
      <p>{String(error)}</p>
      <Button onClick={() => window.location.reload()}>Reload</Button>
    </Empty>
  );
}
