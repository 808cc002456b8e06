from django.urls import include, path, re_path
from django.views.generic import RedirectView
from drf_spectacular.views import SpectacularJSONAPIView
from rest_framework.routers import SimpleRouter

from playground.api.analyses.views import AnalysisViewSet, QuestionViewSet
from playground.api.instance import CatalogueView, SessionView
from playground.api.messages import MessageView
from playground.api.plans.views import PlanningViewSet, PlanViewSet
from playground.api.runs.result_views import ResultViewSet
from playground.api.runs.views import RunViewSet
from playground.api.scenarios.import_views import ImportView
from playground.api.scenarios.row_views import ClusterViewSet, JobViewSet, QueueViewSet
from playground.api.scenarios.text_views import CheckView, EditView
from playground.api.scenarios.views import ForkViewSet, ScenarioViewSet
from playground.api.tokens import TokenViewSet
from playground.kubeconfigs import views as kubernetes
from playground.kubeconfigs.issuing import KubeconfigViewSet
from playground.web import assets, monitoring, pages, signing_in

_SCENARIO = "scenarios/<slug:scenario>"

router = SimpleRouter(use_regex_path=False)
router.register("scenarios", ScenarioViewSet, "scenario")
router.register(f"{_SCENARIO}/clusters", ClusterViewSet, "cluster")
router.register(f"{_SCENARIO}/queues", QueueViewSet, "queue")
router.register(f"{_SCENARIO}/jobs", JobViewSet, "job")
router.register("runs", RunViewSet, "run")
router.register("runs", ResultViewSet, "result")
router.register("runs", ForkViewSet, "fork")
router.register("runs", QuestionViewSet, "question")
router.register("runs", KubeconfigViewSet, "kubeconfig")
router.register("analyses", AnalysisViewSet, "analysis")
router.register("runs", PlanningViewSet, "planning")
router.register("plans", PlanViewSet, "plan")
router.register("tokens", TokenViewSet, "token")

api = [
    *router.urls,
    path("", RedirectView.as_view(pattern_name="api-docs")),
    path("imports/", ImportView.as_view(), name="imports"),
    path("check/", CheckView.as_view(), name="check"),
    path("messages/", MessageView.as_view(), name="messages"),
    path("edit/", EditView.as_view(), name="edit"),
    path("catalogue/", CatalogueView.as_view(), name="catalogue"),
    path("session/", SessionView.as_view(), name="session"),
    re_path(f"^{kubernetes.ROUTE}", kubernetes.serve, name="kubernetes"),
    path("lessons/", include("playground.lessons.urls")),
    path("schema/", SpectacularJSONAPIView.as_view(), name="schema"),
    path("docs/", pages.api_docs, name="api-docs"),
]

urlpatterns = [
    path("api/v1/", include(api)),
    re_path(r"^(?:|new/?|mine/?|plan/?|learn(?:/.*)?)$", pages.app, name="app"),
    re_path(r"^r/(?P<pk>[\w-]+)(?:/plan)?/?$", pages.shared_run, name="shared-run"),
    re_path(r"^p/(?P<pk>[\w-]+)/?$", pages.shared_plan, name="shared-plan"),
    re_path(r"^s/(?P<pk>[\w-]+)/?$", pages.followed_scenario, name="followed-scenario"),
    re_path(r"^embed/(?P<pk>[\w-]+)/?$", pages.embedded_run, name="embedded-run"),
    re_path(r"^static/(?P<name>[\w./@-]{1,200})$", assets.asset, name="asset"),
    path("metrics", monitoring.metrics, name="metrics"),
    re_path(r"^login/?$", signing_in.SignIn.as_view(), name="login"),
    re_path(r"^logout/?$", signing_in.sign_out, name="logout"),
]

handler400 = pages.bad_request
handler404 = pages.not_found
handler500 = pages.server_error
