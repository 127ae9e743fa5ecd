package people

import (
	"archive/zip"
	"encoding/xml"
	"io"
	"strings"
	"testing"

	"golang.org/x/net/html/charset"

	"turnir/internal/testkit"
)

// The parts of a small workbook, with each kind of cell and a number format of its own.
const (
	sheetXML = `<worksheet ` + namespace + `><sheetData>` +
		`<row r="1"><c r="A1" t="s"><v>0</v></c><c r="B1" t="s"><v>1</v></c><c r="D1" t="s"><v>2</v></c></row>` +
		`<row r="3"><c t="s"><v>3</v></c><c s="1"><v>41123456</v></c><c r="D3" s="2"><v>40000.5</v></c></row>` +
		`<row><c t="inlineStr"><is><t>Bor Kos</t></is></c><c t="str"><f>1+1</f><v>2</v></c><c/>` +
		`<c t="b"><v>1</v></c></row>` +
		`</sheetData></worksheet>`
	stringsXML = `<sst ` + namespace + `><si><t>Name</t></si><si><t>Phone</t></si><si><t>Born</t></si>` +
		`<si><r><t>Ana </t></r><r><t>Novak</t></r></si></sst>`
	stylesXML = `<styleSheet ` + namespace + `>` +
		`<numFmts><numFmt numFmtId="164" formatCode="000\-000\-000"/></numFmts>` +
		`<cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="14"/></cellXfs></styleSheet>`
	bookXML = `<workbook ` + namespace + ` xmlns:r="` + relationships + `">` +
		`<sheets><sheet name="1.a" sheetId="1" state="visible" r:id="r1"/></sheets></workbook>`

	namespace     = `xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"`
	relationships = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
)

// packWorkbook returns an .xlsx file whose checksums are right, whatever its parts are.
func packWorkbook(t *testing.T, sheet, sharedStrings, styles, book string) string {
	relation := func(kind, target string) string {
		return `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">` +
			`<Relationship Id="r1" Type="` + relationships + "/" + kind + `" Target="` + target + `"/></Relationships>`
	}
	var file strings.Builder
	archive := zip.NewWriter(&file)
	for _, part := range [][2]string{
		{"_rels/.rels", relation("officeDocument", "xl/workbook.xml")},
		{"xl/_rels/workbook.xml.rels", relation("worksheet", "worksheets/sheet1.xml")},
		{"xl/workbook.xml", book},
		{"xl/worksheets/sheet1.xml", sheet},
		{"xl/sharedStrings.xml", sharedStrings},
		{"xl/styles.xml", styles},
	} {
		w := testkit.Must(archive.CreateHeader(&zip.FileHeader{Name: part[0], Method: zip.Store}))
		testkit.Must(io.WriteString(w, part[1]))
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestADamagedWorkbookIsRefused(t *testing.T) {
	withSheet := func(sheet string) string { return packWorkbook(t, sheet, stringsXML, stylesXML, bookXML) }
	firstRows, _, _ := strings.Cut(sheetXML, "<row>")
	s := newStore(t)
	for _, tc := range []struct{ name, file, want string }{
		{"whole", withSheet(sheetXML), "[{ana.novak Ana Novak  041-123-456 } {bor.kos Bor Kos  2 }]"},
		{"cut short", withSheet(firstRows), "r.csv is damaged"},
		{"not escaped", withSheet(strings.Replace(sheetXML, "Bor Kos", "B & K", 1)), "r.csv is damaged"},
		{"a changed string", strings.Replace(withSheet(sheetXML), "Novak", "Nowak", 1), "r.csv is damaged"},
		{"a changed cell", strings.Replace(withSheet(sheetXML), "Kos", "Kus", 1), "r.csv is damaged"},
	} {
		if got := importAndDescribe(t, s, tc.file); !strings.HasPrefix(got, tc.want) {
			t.Errorf("%s: got %s, want it to begin with %s", tc.name, got, tc.want)
		}
	}
}

func TestADateCannotBeMisread(t *testing.T) {
	file := packWorkbook(t, sheetXML, stringsXML, stylesXML, bookXML)
	roster := testkit.Must(ReadRoster("r.xlsx", strings.NewReader(file), ""))
	if got, want := roster.Rows[0].Notes.Values()["Born"], "2009-07-06"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// A workbook is held to all that [FuzzRoster] asks, and is accepted only if its sheet is whole.
func FuzzWorkbook(f *testing.F) {
	f.Add(sheetXML, stringsXML, stylesXML, bookXML)
	f.Add(sheetXML[:len(sheetXML)/2], stringsXML, stylesXML, bookXML)
	f.Fuzz(func(t *testing.T, sheet, sharedStrings, styles, book string) {
		if !readAndCheck(t, packWorkbook(t, sheet, sharedStrings, styles, book)) {
			return
		}
		decoder := xml.NewDecoder(strings.NewReader(sheet))
		decoder.CharsetReader = charset.NewReaderLabel
		if err := decoder.Decode(new(struct{})); err != nil {
			t.Errorf("got people from a sheet with the error %v, want a refusal", err)
		}
	})
}
