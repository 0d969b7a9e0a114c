from django.contrib.sitemaps.views import sitemap
from django.urls import path

from guide import views
from guide.pages import PAGES
from guide.sitemap import PublicPages

urlpatterns = [
    *(
        path(f"how-to-play/{page.path}", views.show, {"page": page}, name=page.name)
        for page in PAGES
    ),
    path("how-to-play/lesson/", views.lesson, name="lesson"),
    path("sitemap.xml", sitemap, {"sitemaps": {"public": PublicPages}}, name="sitemap"),
]
