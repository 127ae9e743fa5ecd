package language

import (
	"fmt"
	"path"
	"strings"
)

var lua = &Language{
	ID: "lua", Name: "Lua",
	Extensions: []string{"lua"},
	Scripts:    true,
	delimiters: []delimiter{
		comment("--[[", "]]"), comment("--[=[", "]=]"), comment("--[==[", "]==]"), comment("--", "\n"),
		verbatim("[[", "]]"), quoted(`"`), quoted("'"),
	},
	imports: luaModules,
	input:   `\bio\.(read|stdin|input|lines\s*\(\s*\))`,
	// A loop or a call of main at the top level, or a test of whether the file is the script that was run.
	starts:    hasCode(`(?m)^(while\b|repeat\b|for\b.*\bio\.|if\b.*(\barg\b|\bdebug\b|\.\.\.)|main\s*\()`),
	class:     `\bfunction\s+%[1]s\s*[:.]|\b%[1]s\s*=\s*\{`,
	Arguments: "arg",
	ByHand:    [2]string{"lua DRIVER.lua", "lua DRIVER.lua"},
	install: map[string]string{
		"linux":   "sudo apt install lua5.4 lua-socket",
		"darwin":  "brew install lua",
		"windows": "winget install DEVCOM.Lua",
	},
	find:    []finder{plain("-v", "lua5.4", "lua54", "lua", "lua5.3", "luajit")},
	recipes: []recipe{luaRecipe},
}

func luaModules(o *Outline, file, start string) (files []string) {
	const load = `\b(?:require|dofile|loadfile)[\s(,]*["']([^"'\n]+)`
	for _, m := range o.statements(query{file, load, true}) {
		module := strings.ReplaceAll(strings.TrimSuffix(string(m[1]), ".lua"), ".", "/")
		found := o.find(path.Join(start, module+".lua"), path.Clean(module+".lua"), path.Join(module, "init.lua"))
		if found == nil && len(o.thatHave(`\bpackage\.path\b`)) > 0 {
			found = nearest(o.named(path.Base(module)), file)
		}
		files = append(files, found...)
	}
	// A path that is put together as the program runs still ends in the file's name.
	const loadJoinedPath = `\b(?:dofile|loadfile)\b.*\.\.\s*["']([^"'\n]+\.lua)`
	for _, m := range o.statements(query{file, loadJoinedPath, true}) {
		files = append(files, nearest(o.named(Stem(string(m[1]))), file)...)
	}
	return files
}

func luaRecipe(t *Toolchain, p *Project) Recipe {
	const checker = "turnir-check"
	p.Files[checker] = []byte(`for _, file in ipairs(arg) do
  local compiled, problem = loadfile(file, "t")
  if not compiled then print(problem) os.exit(1) end
end`)
	modules := fmt.Sprintf("LUA_PATH=./%s/?.lua;;", path.Dir(p.Main))
	return Recipe{
		Compile: t.compile([]string{checker}, arguments(p.sources()...)),
		Run:     always(Command{Path: t.Compiler, Args: arguments(p.Main), Env: []string{modules}}),
	}
}
