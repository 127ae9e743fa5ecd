package main

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"turnir/internal/sandbox/process"
	"turnir/internal/testkit"
)

// refusesUnderACap runs lines that must each fail with a message. Many of their inputs have
// no end, so only a reader that stops at its limit keeps under the cap.
func (d *desk) refusesUnderACap(messages map[string]string) {
	d.Helper()
	ceiling := process.Usage{CPU: 20 * time.Second, Memory: 512 << 20} // with room for the race detector
	for line, want := range messages {
		said, exit := d.shell(line, ceiling)
		if exit.Code == 0 || exit.Signal != "" || !strings.Contains(said, want) {
			d.Errorf("%s: %+v, want %q in:\n%.500s", line, exit, want, said)
		}
	}
}

func TestInputPastALimitIsRefusedUnderACap(t *testing.T) {
	d := newDesk(t)
	const mines = "game = 'mines'\n[[fields]]\nsize = '5x5'\nmines = 5\ngames = "
	d.write("fields.toml", mines+"100001")
	d.write("games.toml", "bots = ["+strings.Repeat("'random',", 21)+"]\n"+mines+"100000")
	d.write("bots.toml", "game = 'exo'\nbots = ["+strings.Repeat("'random',", 1001)+"]")
	d.write("rounds.toml", "game = 'exo'\nrounds = 10001")
	d.write("nested.toml", "bots = "+strings.Repeat("[", 60_000))
	d.write("bomb.zip", zeros(1, 64<<20))
	d.write("many.zip", zeros(1001, 0))
	d.refusesUnderACap(map[string]string{
		`yes . | tr -d '\n' | turnir mines judge greedy --fields -`:       "the line is longer than 64 KiB",
		`yes . | tr -d '\n' | turnir exo solve`:                           "the line is longer than 64 KiB",
		`yes . | tr -d '\n' | turnir replay -`:                            "the line is longer than 16 MiB",
		`yes ..... | turnir mines judge greedy --fields -`:                "more than 1000 rows",
		`yes ..... | turnir mines analyze -`:                              "more than 1000 rows",
		`yes 55 | turnir exo match greedy random --openings -`:            "1000000 openings",
		`(echo name; yes Ana) | turnir user import -`:                     "larger than 4 MiB",
		`(echo name; seq 10001) | turnir user import -`:                   "10000 people",
		`turnir contest run /dev/zero`:                                    "larger than 64 KiB",
		`turnir contest run nested.toml`:                                  "nested more than",
		`turnir contest run fields.toml`:                                  "from 1 to 100000",
		`turnir contest run games.toml`:                                   "2000000 games",
		`turnir contest run bots.toml`:                                    "1000 bots",
		`turnir contest run rounds.toml`:                                  "from 1 to 10000",
		`turnir mines gen --size 1000x1000 --mines 1`:                     "1000 cells",
		`turnir check exo bomb.zip`:                                       "larger than 32 MiB",
		`turnir check exo many.zip`:                                       "more than 1000 files",
		`truncate -s 1T huge.py; turnir check exo huge.py`:                "larger than 32 MiB",
		`mkdir x; truncate -s 1T x/contest.json; turnir contest verify x`: "larger than 512 MiB",
	})
}

func TestAGamePastALimitIsRefusedUnderACap(t *testing.T) {
	d := newGameDesk(t, 1, higherIsBetter+"[settings]\nword = 'a'\n")
	d.write("bomb.zip", zeros(1, 64<<20))
	d.write("many.zip", zeros(1001, 0))
	const (
		copied = "rm -rf g; cp -r echo g; "
		check  = "; turnir game check g"
		match  = "turnir match echo three "
	)
	d.refusesUnderACap(map[string]string{
		copied + "truncate -s 1T g/referee.py" + check:               "larger than 32 MiB",
		copied + "yes '#' | head -40000 >>g/game.toml" + check:       "larger than 64 KiB",
		copied + "yes rules | head -50000 >g/rules.md" + check:       "larger than 256 KiB",
		"turnir game check bomb.zip":                                 "larger than 32 MiB",
		match + "--cases bomb.zip":                                   "larger than 32 MiB",
		match + "--cases many.zip":                                   "more than 1000 files",
		"mkdir c; yes 1 | head -600000 >c/a; " + match + "--cases c": "larger than 1 MiB",
		match + "--set word=$(seq -s, 1000)":                         "1000 bytes",
		"TURNIR_LANGUAGES=/dev/zero " + match:                        "larger than 64 KiB",
	})
}

func TestAWorkbookPastALimitIsRefusedUnderACap(t *testing.T) {
	d := newDesk(t)
	const (
		heading = `<row><c t="inlineStr"><is><t>name</t></is></c></row>`
		shared  = `<c t="s"><v>0</v></c>`
	)
	d.write("unpacked.xlsx", workbook("", strings.Repeat(" ", 65<<20)))
	d.write("wide.xlsx", workbook("Ana", heading+"<row>"+strings.Repeat(shared, 201)+"</row>"))
	d.write("long.xlsx", workbook("Ana", heading+strings.Repeat("<row>"+shared+"</row>", 50_001)))
	// Each of their cells refers to the same long text, so they would take a gigabyte or more.
	echoes := heading + strings.Repeat("<row>"+strings.Repeat(shared, 200)+"</row>", 50)
	d.write("cell.xlsx", workbook(strings.Repeat("x", 8<<20), echoes))
	d.write("echoes.xlsx", workbook(strings.Repeat("x", 100<<10), echoes))
	d.refusesUnderACap(map[string]string{
		"turnir user import unpacked.xlsx": "over 64 MiB",
		"turnir user import wide.xlsx":     "more than 200 columns",
		"turnir user import long.xlsx":     "10000 people",
		"turnir user import echoes.xlsx":   "more than 64 MiB of text",
		"turnir user import cell.xlsx":     "more than 128 KiB of text",
	})
}

func TestTextPastALimitIsRefusedUnderACap(t *testing.T) {
	d := newDesk(t)
	const cup = "game = 'exo'\nbots = ['greedy', 'random']\n"
	d.write("cup.toml", cup)
	d.turnir("contest", "run", "cup.toml")
	d.write("described.toml", cup+"description = '/dev/zero'")
	d.write("titled.toml", cup+"title = '"+strings.Repeat("x", 101)+"'")
	d.refusesUnderACap(map[string]string{
		`turnir contest run described.toml`:                            "larger than 64 KiB",
		`turnir contest run titled.toml`:                               "100 characters",
		`turnir contest announce cup $(seq -s, 1000)`:                  "shorten it to 2000",
		`turnir contest disqualify cup greedy --reason $(seq -s, 500)`: "500 characters",
		`yes . | tr -d '\n' | turnir exo analyze --positions -`:        "the line is longer than 64 KiB",
		`yes . | tr -d '\n' | turnir rerun - greedy --game 1`:          "the line is longer than 16 MiB",
		`echo 100 101 5 | turnir mines analyze -`:                      "10000 cells",
		`ln -s /dev/zero z.mbf; turnir mines analyze z.mbf`:            "z.mbf",
	})
}

func TestTheSiteRefusesWhatIsTooLarge(t *testing.T) {
	d := newDesk(t)
	_, service := d.serve("--trust")
	mojca, stranger := d.organiser(service), d.guest(service)
	mojca.do("/organise/new", "name=cup&"+smallMines)
	const tooLarge = http.StatusRequestEntityTooLarge
	stranger.expect(stranger.post("/sign-in", "name="+strings.Repeat("x", 64<<10)), tooLarge, "larger than 64 KiB")
	mojca.expect(mojca.post("/organise/new", "name="+strings.Repeat("x", 6<<20)), tooLarge, "larger than 6 MiB")
	huge := strings.Repeat("x", 32<<20+64<<10)
	mojca.expect(mojca.upload("/contests/cup/entry", huge), tooLarge, "larger than 32 MiB")
}

// shell runs a line, and ends it if it passes the limit.
func (d *desk) shell(line string, limit process.Usage) (said string, _ process.Exit) {
	spec := process.Spec{Path: "/bin/sh", Args: []string{"sh", "-c", "exec 2>&1; " + line}, Dir: d.dir, Env: d.env}
	p, err := process.Start(spec, limit)
	d.check(err)
	output, _ := io.ReadAll(p.Stdout)
	<-p.Done()
	return string(output), p.Close()
}

// zeros returns a zip of so many files, each of that size.
func zeros(files, size int) string {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for i := range files {
		_, _ = testkit.Must(archive.Create(fmt.Sprint(i))).Write(make([]byte, size))
	}
	_ = archive.Close()
	return packed.String()
}

// workbook returns an .xlsx file with one shared text and one sheet, whose rows are given as XML.
func workbook(sharedText, rows string) string {
	const (
		schemas       = "http://schemas.openxmlformats.org/"
		relationships = schemas + "officeDocument/2006/relationships"
		links         = `<Relationships xmlns="` + schemas + `package/2006/relationships">`
	)
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for name, content := range map[string]string{
		"_rels/.rels": links + `<Relationship Id="b" Type="` + relationships +
			`/officeDocument" Target="xl/workbook.xml"/></Relationships>`,
		"xl/_rels/workbook.xml.rels": links + `<Relationship Id="s" Type="` + relationships +
			`/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
		"xl/workbook.xml": `<workbook xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main" xmlns:r="` +
			relationships + `"><sheets><sheet name="A" sheetId="1" r:id="s"/></sheets></workbook>`,
		"xl/sharedStrings.xml": `<sst xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><si><t>` +
			sharedText + "</t></si></sst>",
		"xl/worksheets/sheet1.xml": "<worksheet><sheetData>" + rows + "</sheetData></worksheet>",
	} {
		_, _ = io.WriteString(testkit.Must(archive.Create(name)), content)
	}
	_ = archive.Close()
	return packed.String()
}
