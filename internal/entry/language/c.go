package language

// cOptions are those of the judge that can change what a source means.
const cOptions = "-std=gnu17 -O2 -pthread"

// clang is the C language, whichever compiler builds it. It is read as C++ is.
var clang = &Language{
	ID: "c", Name: "C", Origin: SecondRelease,
	Extensions: []string{"c"}, Headers: []string{"h", "inc"},
	Arguments: "turnir_argc and turnir_argv",
	// The driver includes the player, so that is the one source not to name.
	ByHand: [2]string{
		"gcc " + cOptions + " -g -o bot $(ls *.c | grep -vx PLAYER.c) -lm && ./bot",
		"dir /b *.c | findstr /v /x PLAYER.c > sources.txt && " +
			"gcc " + cOptions + " -g -o bot.exe @sources.txt -lws2_32 && bot.exe",
	},
	delimiters:  likeC(comment("#if 0\n", "\n#e")),
	class:       `\bstruct\s+%[1]s\s*\{|\}\s*%[1]s\s*;`,
	input:       `\b(stdin|scanf|getchar|gets|STDIN_FILENO)\b|\bread\s*\(\s*0`,
	starts:      cppStarts,
	imports:     cppIncludes,
	definitions: cppDefinitions,
	install: map[string]string{
		"linux":   "sudo apt install gcc libc6-dev",
		"darwin":  "xcode-select --install",
		"windows": "winget install BrechtSanders.WinLibs.POSIX.UCRT",
	},
	find:    []finder{plain("--version", "gcc", "clang", "cc")},
	recipes: []recipe{cRecipe},
}

// C returns the language whose headers look like those of C++.
func C() *Language { return clang }

func cRecipe(t *Toolchain, p *Project) Recipe { return gccRecipe(t, p, "c", cOptions, "-lm") }
