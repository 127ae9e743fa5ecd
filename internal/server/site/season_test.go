package site_test

import (
	"net/http"
	"testing"

	"turnir/internal/store"
)

func TestASeasonAndItsCertificatesFollowPublication(t *testing.T) {
	const manage = "/contests/cup/manage"
	s := newSite(t)
	mojca, visitor, ana := s.organiser, s.visitor(), s.contestant()
	eva := s.signIn(store.User{Name: "eva", FullName: "Eva Kos", Category: "pupil"})
	visitor.get("/seasons/2027").hasStatus(http.StatusNotFound)
	const settings = "name=cup&game=guess&numbers=2&season=2027&categories=pupil"
	mojca.post("/contests/cup/settings", settings).redirectsTo(manage)
	s.playCup()
	mojca.post("/contests/cup/assign", "entrant=greedy&owner=eva").redirectsTo(manage)

	visitor.get("/").shows(`href="/seasons/2027"`)
	visitor.get("/contests/cup").shows(`href="/seasons/2027"`)
	visitor.get("/seasons/2027").hasStatus(http.StatusOK).hides("Eva Kos")
	eva.get("/contests/cup/certificate").hasStatus(http.StatusNotFound).shows("is not published")

	mojca.post("/contests/cup/publish", "").redirectsTo(manage)
	visitor.get("/seasons/2027").shows("Eva Kos", "100.00", "Winner, and best pupil").hides("My certificate")
	for _, page := range []string{"/contests/cup", "/seasons/2027"} {
		eva.get(page+"/certificate").hasStatus(http.StatusOK).shows("Eva Kos", "1st place", "Best pupil")
		ana.get(page + "/certificate").hasStatus(http.StatusNotFound).hides("Eva Kos")
		mojca.get(page + "/certificates").hasStatus(http.StatusOK).shows("Eva Kos")
	}

	mojca.post("/contests/cup/disqualify", "entrant=greedy&reason=copied").redirectsTo(manage)
	visitor.get("/seasons/2027").hasStatus(http.StatusOK).hides("Eva Kos")
	eva.get("/contests/cup/certificate").hasStatus(http.StatusNotFound)
}
