package entry

import (
	"bytes"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"turnir/internal/entry/language"
)

// assemble makes the entry in which this candidate plays, and the others do not.
func (c *candidate) assemble(all []*candidate, ownNames map[string]string) *Entry {
	e := &Entry{Kind: c.kind, Kit: c.kit}
	e.Project = language.Project{Language: c.kit.Language, Files: maps.Clone(c.files), Main: c.file, OwnNames: ownNames}
	if c.kind == SOAP {
		e.Service = c.kit.Service
	}
	isReplaced := func(file string) bool { return c.kind == Kit && file != c.file && c.isDriver(file) }
	maps.DeleteFunc(e.Files, func(file string, _ []byte) bool { return isReplaced(file) })
	outline := c.outline
	if len(e.Files) < len(c.files) {
		outline = e.Language.Outline(e.Files)
	}
	e.Used = outline.Needs(c.file)
	e.Least = outline.NeedsAtLeast(c.file)

	isProgram := map[string]bool{}
	for _, other := range all {
		if other.evidence > canStart || other.outline.Starts(other.file) {
			isProgram[other.file] = true
		}
		isRelated := other.uses(c) || slices.Contains(e.Used, other.file)
		if other.isWorkingPlayer() && !isRelated && !slices.Contains(e.rivals, other.file) {
			e.rivals = append(e.rivals, other.file)
		}
	}
	for _, file := range Files(e.Files).names() {
		if language.Of(file) != nil {
			e.sources = append(e.sources, e.OwnName(file))
		}
		compilesWithPlayer := e.Language.Compiles(file) && e.Language.Compiles(c.file)
		if compilesWithPlayer && !isProgram[file] && !slices.Contains(e.Used, file) {
			e.Spare = append(e.Spare, file)
		}
	}
	e.uninstalled = dependencyNotices(e.Files)
	e.placeData(outline)
	if c.kind == Kit {
		e.addDriver(outline)
	}
	return e
}

// isWorkingPlayer reports whether it makes moves, and is not a starter kit, a driver or a test.
func (c *candidate) isWorkingPlayer() bool {
	return c.evidence == plays && !c.isStarter() && !c.isDriver(c.file) && !language.IsTest(c.file)
}

// placeData lets the program open its data as it does for its author. It runs in the entry's top
// folder, so what lies beside its source is put there too. A name that a source spells in
// another case, as Windows allows, gets a copy in that spelling.
func (e *Entry) placeData(outline *language.Outline) {
	files := Files(e.Files)
	folder := path.Dir(e.Main)
	isData := func(file string) bool {
		other := language.Of(file)
		return !e.Language.Reads(file) && (other == nil || other.Origin > e.Language.Origin)
	}
	for _, file := range files.names() {
		short, beside := strings.CutPrefix(file, folder+"/")
		if beside && isData(file) && files.hasRoomFor(short) {
			files[short] = files[file]
		}
	}
	byLowerCase := map[string]string{}
	for _, file := range files.names() {
		if isData(file) {
			byLowerCase[strings.ToLower(file)] = file
		}
	}
	for _, source := range e.Used {
		for _, literal := range outline.Strings(source) {
			asked := strings.TrimPrefix(string(literal), "./")
			file, ok := byLowerCase[strings.ToLower(asked)]
			if ok && files.hasRoomFor(asked) {
				files[asked] = files[file]
				delete(byLowerCase, strings.ToLower(asked)) // one copy is all that an honest entry needs
			}
		}
	}
}

// addDriver puts our driver beside the player, under another name if the entry already uses the driver's name.
func (e *Entry) addDriver(outline *language.Outline) {
	k := e.Kit
	folder := path.Dir(e.Main)
	name := k.DriverFile()
	driver := k.Source(name)
	e.Player = e.Main
	if e.Language.Compiles(e.Player) {
		usual := path.Join(folder, k.PlayerFile())
		e.Spare = slices.DeleteFunc(e.Spare, func(file string) bool { return file == usual })
		e.Rename(e.Player, usual)
	} else { // the class is in a header, which its other sources include by that name
		driver = bytes.Replace(driver, []byte(`"`+k.PlayerFile()+`"`), []byte(`"`+path.Base(e.Player)+`"`), 1)
	}
	takesName := func(file string) bool {
		return strings.EqualFold(language.Stem(file), k.Driver) || outline.Declares(file, "(?i:"+k.Driver+")")
	}
	if slices.ContainsFunc(outline.Names, takesName) {
		const otherName = "turnir_driver"
		name = otherName + "." + e.Language.ID
		declaration := regexp.MustCompile(`(?m)^(public class|program) ` + k.Driver + `\b`)
		driver = declaration.ReplaceAll(driver, []byte("$1 "+otherName))
	}
	e.Main = path.Join(folder, name)
	e.Files[e.Main] = driver
	e.Used = slices.Insert(e.Used, 0, e.Main)
	e.Least = slices.Insert(e.Least, 0, e.Main)
}
