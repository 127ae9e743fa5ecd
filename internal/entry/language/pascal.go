package language

import (
	"path"
	"slices"
)

var pascal = &Language{
	ID: "pas", Name: "Pascal",
	Extensions: []string{"pas", "pp", "lpr", "dpr"}, Headers: []string{"inc"},
	Arguments: "ParamCount and ParamStr",
	ByHand:    [2]string{"fpc -O2 -gl DRIVER.pas && ./DRIVER", "fpc -O2 -gl DRIVER.pas && DRIVER.exe"},
	delimiters: []delimiter{
		verbatim("{$", "}"), comment("{", "}"), comment("(*", "*)"), comment("//", "\n"),
		{open: "'", close: "'", oneLine: true},
	},
	class:   `(?i)\bT?%s\s*=\s*class\b`,
	input:   `(?i)\bread(ln)?\b`,
	starts:  pascalStarts,
	imports: pascalUnits,
	install: map[string]string{
		"linux":   "sudo apt install fp-compiler",
		"darwin":  "brew install fpc",
		"windows": "winget install FreePascal.FreePascalCompiler",
	},
	find:    []finder{plain("-iV", "fpc").with("/etc/fpc*")},
	recipes: []recipe{pascalRecipe(true), pascalRecipe(false)},
}

// pascalStarts knows that a program's heading may be left out.
func pascalStarts(s *source) bool {
	isProgram := pattern(`(?im)^\s*program\s`).Match(s.code)
	isModule := pattern(`(?im)^\s*(unit|library|package)\s`).Match(s.code)
	hasFinalEnd := pattern(`(?i)\bend\s*\.`).Match(s.code)
	return isProgram || (hasFinalEnd && !isModule)
}

const pascalUses = `(?is)\buses\b(.*?);`

func pascalUnits(o *Outline, file, start string) (files []string) {
	var stems []string
	for _, m := range o.statements(query{file, `(?i)\{\$(?:i|include)\s+'?([^\s'}]+)`, true}) {
		stems = append(stems, Stem(string(m[1])))
	}
	for _, m := range o.statements(query{file, pascalUses, false}) {
		stems = append(stems, pattern(`[\w.]+`).FindAllString(string(m[1]), -1)...)
	}
	for _, stem := range stems {
		units := slices.DeleteFunc(slices.Clone(o.named(stem)), o.Starts)
		files = append(files, nearest(units, path.Join(start, "main"))...)
	}
	return files
}

// pascalRecipe compiles in the dialect that the program looks to be in, or in the other.
// The two are Delphi's and Free Pascal's own, and a {$mode} in a source overrides either.
func pascalRecipe(likely bool) recipe {
	return func(t *Toolchain, p *Project) Recipe {
		if p.Player != "" {
			// The player's file may have been renamed, and a unit must have its file's name.
			const unitHeading = `(?im)^\s*unit\s+([\w.]+)`
			p.rewrite(p.Player, p.scan(p.Player).code, unitHeading, func(string) string { return Stem(p.Player) })
		}
		options := []string{"-O2", "-gl", "-Xs-", "-l-", "-v0ew", "-Se10", "-FE.", "-o" + native}
		for _, file := range p.Used {
			search := "-Fu" + path.Dir(file)
			if !slices.Contains(options, search) {
				options = append(options, search)
			}
		}
		looksLikeDelphi := extension(p.Main) == "dpr" || pattern(`(?i)\{\$apptype\b`).Match(p.Files[p.Main])
		if looksLikeDelphi == likely {
			options = append(options, "-Mdelphi")
			for _, file := range p.Used { // Free Pascal has System.SysUtils and the like under their older names
				p.rewrite(file, p.scan(file).code, pascalUses, func(units string) string {
					return pattern(`(?i)\bSystem\.\b`).ReplaceAllString(units, "")
				})
			}
		}
		return Recipe{Compile: t.compile(options, arguments(p.Main)), Run: always(Command{Path: native})}
	}
}
