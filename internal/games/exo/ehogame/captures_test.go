package ehogame

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// stub echoes its arguments, as the service did whose traffic was recorded.
var stub Service = func(_ context.Context, c Call, respond func(Reply)) {
	switch {
	case c.Opponent == "throw":
		panic("stub failure")
	case c.Operation == StartGame:
		respond(Reply{Text: fmt.Sprintf("user=[%s] op=[%s]", c.User, c.Opponent)})
	default:
		respond(Reply{Text: fmt.Sprintf("session=[%s] pos=%d", c.Session, c.Column)})
	}
}

// streams returns all that the client sent in a capture, and all that the server did.
func streams(t testing.TB, file string) (client, server *bufio.Reader) {
	content, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	sides, marker := map[string][]byte{}, regexp.MustCompile(`\n##### connection \d+: (\w+)\n`)
	parts := marker.Split(string(content), -1)
	for i, side := range marker.FindAllStringSubmatch(string(content), -1) {
		sides[side[1]] = append(sides[side[1]], parts[i+1]...)
	}
	return bufio.NewReader(bytes.NewReader(sides["client"])), bufio.NewReader(bytes.NewReader(sides["server"]))
}

var (
	faultCode = regexp.MustCompile(`<(?:faultcode|soap:Value)>(.*?)<`)
	echoed    = regexp.MustCompile(`<statusText>((?:user|session)=.*?)<`)
	tags      = regexp.MustCompile(`<[A-Za-z:]+`)
)

func TestCapturedRequestsGetTheRecordedAnswers(t *testing.T) {
	files, _ := filepath.Glob("testdata/captures/*.http")
	var exchanges, arguments int
	for _, file := range files {
		client, server := streams(t, file)
		for request, err := http.ReadRequest(client); err == nil; request, err = http.ReadRequest(client) {
			recorded, err := http.ReadResponse(server, request) //nolint:bodyclose // it is in memory
			if err == nil && recorded.StatusCode == http.StatusContinue {
				recorded, err = http.ReadResponse(server, request) //nolint:bodyclose // likewise
			}
			if err != nil {
				t.Fatal(file, err)
			}
			body, _ := io.ReadAll(recorded.Body)
			answer := httptest.NewRecorder()
			stub.ServeHTTP(answer, request)
			_, _ = io.Copy(io.Discard, request.Body)
			// For us a missing string is empty. And where the recorded service lost Cyrillic for want
			// of a charset, we read it.
			want := strings.NewReplacer("(null)", "[]", "[????????]", "[Пиер]").Replace(string(body))
			got := answer.Body.String()
			same := func(what string, got, want any) {
				if fmt.Sprint(got) != fmt.Sprint(want) {
					t.Errorf("%s: got %s %v, want %v", file, what, got, want)
				}
			}
			exchanges++
			same("status", answer.Code, recorded.StatusCode)
			if faultCode.MatchString(want) {
				same("fault", faultCode.FindString(got), faultCode.FindString(want))
			}
			if echoed.MatchString(want) {
				arguments++
				same("arguments", echoed.FindString(got), echoed.FindString(want))
				same("elements", tags.FindAllString(got, -1), tags.FindAllString(want, -1))
				same("type", answer.Header().Get("Content-Type"), recorded.Header.Get("Content-Type"))
			}
			if request.Method == http.MethodGet && answer.Code == http.StatusOK && strings.HasPrefix(want, "<?xml") {
				same("description", got, want)
			}
		}
	}
	if exchanges < 90 || arguments < 40 {
		t.Errorf("got %d exchanges and %d echoes to compare, want at least 90 and 40", exchanges, arguments)
	}
}

func post(body []byte, kind string) *httptest.ResponseRecorder {
	request, answer := httptest.NewRequest(http.MethodPost, Path, bytes.NewReader(body)), httptest.NewRecorder()
	request.Header.Set("Content-Type", kind)
	stub.ServeHTTP(answer, request)
	return answer
}

func TestLimits(t *testing.T) {
	for body, want := range map[string]int{
		strings.Repeat("x", maxBody+1): http.StatusRequestEntityTooLarge,
		string(envelope(soap11, strings.Repeat("<a>", 40)+strings.Repeat("</a>", 40))): http.StatusBadRequest,
	} {
		if got := post([]byte(body), "text/xml").Code; got != want {
			t.Errorf("%.40s: got %d, want %d", body, got, want)
		}
	}
}

func TestRoute(t *testing.T) {
	for path, want := range map[string]string{
		Path:                             " true",
		"/WebServices/EHO/ehogame.ASMX":  " true",
		KeyedPath("Abc"):                 "abc true",
		KeyedPath("a/b"):                 "a/b false",
		"/webservices/eho/xEhoGame.asmx": "x false",
	} {
		if key, ok := Route(path); fmt.Sprint(key, " ", ok) != want {
			t.Errorf("%s: got %q, %v; want %q", path, key, ok, want)
		}
	}
}

// Whatever comes, the answer is an envelope that can be read, and no failure of the server's.
func FuzzEnvelope(f *testing.F) {
	files, _ := filepath.Glob("testdata/captures/[ef]*.http")
	for _, file := range files {
		client, _ := streams(f, file)
		if request, err := http.ReadRequest(client); err == nil {
			body, _ := io.ReadAll(request.Body)
			f.Add(body, request.Header.Get("Content-Type"))
		}
	}
	f.Fuzz(func(t *testing.T, body []byte, kind string) {
		answer := post(body, kind).Body.Bytes()
		root, err := parse(answer, "utf-8")
		serverFailed := bytes.Contains(answer, []byte("The server failed")) &&
			!bytes.Contains(answer, []byte("stub failure"))
		if err != nil || root.Name.Local != "Envelope" || serverFailed {
			t.Errorf("got %s, %v; want an envelope with no failure of the server's", answer, err)
		}
	})
}
