package language

import (
	"slices"
	"strings"
	"testing"
)

const perlSection = "[perl]\nextensions = ['.pl']\nrun = 'perl {main}'\n"

func TestAConfiguredLanguagesCommands(t *testing.T) {
	const file = "[Haskell]\nextensions = ['.HS', 'lhs']\nbuild = \"./ghc -o 'my bot' {main}\"\nrun = \"'./my bot'\"\n"
	added, err := readConfigured("languages.toml", strings.NewReader(perlSection+file))
	if err != nil || len(added) != 2 {
		t.Fatalf("got %v, %v; want two languages", added, err)
	}
	haskell := added[0]
	if haskell.ID != "haskell" || !slices.Equal(haskell.Extensions, []string{"hs", "lhs"}) {
		t.Errorf("got %s with %q, want haskell with hs and lhs", haskell.ID, haskell.Extensions)
	}
	recipe := haskell.recipes[0](nil, &Project{Main: "-Ana Novak.hs"})
	want := []string{"-o", "my bot", "./-Ana Novak.hs"}
	if !slices.Equal(recipe.Compile.Args, want) || recipe.Run(0).Path != "./my bot" {
		t.Errorf("got %q and %q, want the arguments %q and ./my bot", recipe.Compile, recipe.Run(0), want)
	}
}

func TestAMistakeInLanguagesHasItsLine(t *testing.T) {
	const ruby = "[ruby]\nextensions = ['.rb']\n"
	for more, want := range map[string]string{
		ruby:                                    ":4: ruby has no command",
		ruby + "run = ''":                       ":6: ruby has no command",
		ruby + "run = 'ruby'":                   ":6: with no build",
		ruby + "run = 'ruby # {main}'":          ":6: with no build",
		ruby + "run = 'ruby ${main}'":           ":6: the variable $main is not set",
		ruby + "run = 'ruby <(cat {main})'":     ":6: cannot split",
		ruby + "run = 'ruby $(cat {main})'":     ":6: cannot split",
		ruby + "run = 'ruby {file}'":            ":6: there is no placeholder {file}",
		ruby + `run = 'ruby "{main}'`:           ":6: cannot split",
		ruby + `run = '"" {main}'`:              ":6: the command's first word is empty",
		ruby + "run = './a'\nbuild = 'a && b'":  ":7: cannot split",
		ruby + "run = 'a {main}'\nread = ['b']": `:7: "b" is not a whole path`,
		ruby + "runs = 'ruby {main}'":           `:6: there is no key "runs"; did you mean run?`,
		ruby + "run = ['ruby']":                 ":6: the value is of the wrong kind",
		ruby + "run = ruby":                     ":6: ",
		"[ruby]\nrun = 'ruby {main}'":           ":4: the language has no extensions",
		"[ruby]\nextensions = ['*.rb']":         `:5: "*.rb" is not an extension`,
		"[ruby]\nextensions = ['.py']":          ":5: .py already belongs to Python",
		"[ruby]\nextensions = ['.pl']":          ":5: .pl already belongs to perl",
		"[ruby]\nextensions = ['.txt']":         ":5: files that end in .txt",
		"[rust]\nextensions = ['.rust']":        ":4: rust already names the language Rust",
		"['my language']\nextensions = ['.my']": `:4: "my language" cannot name a language`,
		"[soap]\nextensions = ['.soap']":        `:4: "soap" cannot name a language`,
		"[[ruby]]\nextensions = ['.rb']":        ":4: ",
		"[perl]\nextensions = ['.pm']":          ":4: ",
	} {
		_, err := readConfigured("languages.toml", strings.NewReader(perlSection+more))
		if err == nil || !strings.Contains(err.Error(), "languages.toml"+want) {
			t.Errorf("%q: got %v, want languages.toml%s", more, err, want)
		}
	}
}

func FuzzConfigured(f *testing.F) {
	f.Add(perlSection + "build = 'sh -c \"a $HOME\"'\nread = ['/opt']")
	f.Add("run = 'perl {main}'")
	f.Add("perl = {extensions = ['.pl'], run = '{main}'}")
	f.Fuzz(func(_ *testing.T, file string) {
		added, _ := readConfigured("languages.toml", strings.NewReader(file))
		for _, l := range added {
			l.recipes[0](nil, &Project{Main: "a"}).Run(0) // it must not panic
		}
	})
}
