package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"turnir/internal/testkit"
)

// forEachRelease gives the folders of what each release stored and said. None of it may ever be edited.
func forEachRelease(t *testing.T, test func(t *testing.T, dir string)) {
	t.Parallel()
	for _, release := range testkit.Must(os.ReadDir("testdata/frozen")) {
		t.Run(release.Name(), func(t *testing.T) {
			t.Parallel()
			test(t, testkit.Must(filepath.Abs("testdata/frozen/"+release.Name())))
		})
	}
}

func TestReleasedTranscriptsStillHold(t *testing.T) {
	forEachRelease(t, func(t *testing.T, dir string) {
		testscript.Run(t, testscript.Params{
			Dir:   dir,
			Setup: func(env *testscript.Env) error { return os.CopyFS(env.WorkDir, os.DirFS(dir+"/stored")) },
			Cmds: map[string]func(*testscript.TestScript, bool, []string){
				"status": execWithStatus,
				// holds GOT WANT compares files of JSON lines.
				"holds": func(ts *testscript.TestScript, _ bool, args []string) {
					ts.Check(holds(ts.ReadFile(args[0]), ts.ReadFile(args[1])))
				},
			},
		})
	})
}

func TestReleasedDatabasesOpenWhole(t *testing.T) {
	forEachRelease(t, func(t *testing.T, dir string) {
		onEachDatabase(t, func(d *desk) {
			d.check(os.CopyFS(d.dir, os.DirFS(dir+"/stored")))
			kept, address := "sqlite/", strings.TrimPrefix(d.env[len(d.env)-1], "TURNIR_DB=")
			if strings.HasPrefix(address, "postgres:") {
				testkit.Need(d, "psql")
				kept = "postgres/"
				d.run("psql", "--set=ON_ERROR_STOP=1", "--file=postgres/dump.sql", address)
			} else {
				d.check(os.WriteFile(address, []byte(d.read("sqlite/turnir.db")), 0o600))
			}
			// A release may list more of these, each as the file with the answer and then the command.
			reads := `spring.json contest status spring
				autumn.json contest status autumn
				takes.json contest replay spring --game=1
				users.json user list
				practice.json exo games
				spring.json contest run spring.toml --trust
			` + d.read("reads.txt") // spring is published, so that run would refuse any change
			for line := range strings.Lines(strings.TrimSpace(reads)) {
				words := strings.Fields(line)
				got := d.turnir(append(words[1:], "--json")...).stdout.String()
				if err := holds(got, d.read(kept+words[0])); err != nil {
					d.Errorf("%s: %v", words[1:], err)
				}
			}
			d.mentions(d.turnir("user", "key", "ana").stdout.String(), d.read(kept+"key"))

			// The games that were queued are played, and only they.
			var before report
			d.check(json.Unmarshal([]byte(d.read(kept+"autumn.json")), &before))
			after := d.turnir("contest", "run", "autumn.toml", "--json").report()
			n := len(before.Games)
			if before.Complete || !after.Complete || !reflect.DeepEqual(after.Games[:n], before.Games) {
				d.Errorf("got\n%+v\nwant the completion of the unfinished\n%+v", after, before)
			}
			d.turnir("contest", "export", "spring", "again")
			d.turnir("contest", "verify", "again")

			_, service := d.serve()
			ana := d.guest(service)
			ana.do("/sign-in", "name=ana&password="+strings.TrimSpace(d.read(kept+"password")))
			ana.expect(ana.get("/contests/winter/entry"), http.StatusOK, "Version 1 counts", "Replay field 4")
			ana.expect(ana.get("/contests/winter/source?version=1"), http.StatusOK, "ana.py")
			for line := range strings.Lines(d.read("pages.txt")) {
				path, text, _ := strings.Cut(strings.TrimSpace(line), " ")
				ana.expect(ana.get(path), http.StatusOK, text)
			}
		})
	})
}

// holds returns how lines of JSON fall short of those wanted. An object may have more keys. A value
// that depends on a clock or on a champion is wanted only by its type, such as "<float64>".
func holds(got, want string) error {
	var lists [2]any
	for i, lines := range []string{got, want} {
		array := "[" + strings.ReplaceAll(strings.TrimSpace(lines), "}\n{", "},{") + "]"
		if err := json.Unmarshal([]byte(array), &lists[i]); err != nil {
			return err
		}
	}
	return valueHolds("", lists[0], lists[1])
}

func valueHolds(path string, got, want any) (err error) {
	gotObject, isObject := got.(map[string]any)
	gotList, isList := got.([]any)
	if object, ok := want.(map[string]any); ok && isObject {
		for key, value := range object {
			if _, ok := gotObject[key]; !ok {
				return fmt.Errorf("%s.%s is missing", path, key)
			} else if err == nil {
				err = valueHolds(path+"."+key, gotObject[key], value)
			}
		}
	} else if list, ok := want.([]any); ok && isList && len(list) == len(gotList) {
		for i := 0; i < len(list) && err == nil; i++ {
			err = valueHolds(fmt.Sprintf("%s[%d]", path, i), gotList[i], list[i])
		}
	} else if want != fmt.Sprintf("<%T>", got) && !reflect.DeepEqual(got, want) {
		err = fmt.Errorf("%s is %v, want %v", path, got, want)
	}
	return err
}

func TestHoldsSeesEveryKindOfBreak(t *testing.T) {
	const want = `{"a": [1, {"b": null}], "ms": "<float64>"}`
	for got, intact := range map[string]bool{
		`{"a": [1, {"b": null, "new": 1}], "ms": 2}`: true,
		`{"a": [2, {"b": null}], "ms": 2}`:           false,
		`{"a": [1, {}], "ms": 2}`:                    false,
		`{"a": [1], "ms": 2}`:                        false,
		`{"a": [1, {"b": null}], "ms": "2"}`:         false,
		``:                                           false,
	} {
		if err := holds(got, want); (err == nil) != intact {
			t.Errorf("%s: got the error %v, want intact = %t", got, err, intact)
		}
	}
}
