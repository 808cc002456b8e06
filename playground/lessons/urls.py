from django.urls import path

from playground.lessons import views

urlpatterns = [
    path("", views.CourseView.as_view(), name="lessons"),
    path("<str:slug>/", views.LessonView.as_view(), name="lesson"),
    path("<str:slug>/runs/", views.LessonRunsView.as_view(), name="lesson-runs"),
    path("<str:slug>/attempts/<str:run_id>/", views.AttemptView.as_view(), name="lesson-attempt"),
    path("<str:slug>/attempts/<str:run_id>/diff/", views.AttemptDiffView.as_view(), name="lesson-attempt-diff"),
    path("<str:slug>/images/<path:name>/", views.ImageView.as_view(), name="lesson-image"),
]
