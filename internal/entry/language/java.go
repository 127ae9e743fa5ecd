package language

import (
	"fmt"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"turnir/internal/sandbox/process"
)

var java = &Language{
	ID: "java", Name: "Java",
	Extensions: []string{"java"},
	Arguments:  "DRIVER.arguments",
	ByHand:     [2]string{"javac -encoding UTF-8 *.java && java DRIVER", "javac -encoding UTF-8 *.java && java DRIVER"},
	Probes:     true, MarksAnswers: true,
	delimiters:  likeC(quoted(`"""`)),
	class:       `\bclass\s+%s\b`,
	input:       `\bSystem\s*\.\s*(in|console)\b|\bFileDescriptor\.in\b|\breadln\(`,
	scope:       javaPackage,
	starts:      hasCode(javaMain),
	definitions: func(top []byte) (whole, parts []string) { return captures(javaType, top), nil },
	install: map[string]string{
		"linux":   "sudo apt install default-jdk-headless",
		"darwin":  "brew install --cask temurin",
		"windows": "winget install EclipseAdoptium.Temurin.21.JDK",
	},
	find:    []finder{finder(findJava).with("/etc/java*")},
	recipes: []recipe{javaRecipe},
}

const (
	javaMain    = `\bvoid\s+main\s*\(`
	javaType    = `\b(?:class|interface|enum|record)\s+(` + word + `)`
	javaPackage = `\bpackage\s+([\pL\pN_.]+)\s*;`
)

// findJava takes the runtime from the compiler's own JDK, so that their versions agree.
func findJava() *Toolchain {
	home := filepath.Dir(filepath.Dir(resolve(lookPath("javac"))))
	_, err := exec.LookPath(filepath.Join(home, "bin", "jar"))
	if err != nil || home == "/usr" {
		// What is on the PATH is a launcher, or a version manager's script.
		_, settings := ask(lookPath("javac"), "-J-XshowSettings:properties", "-version")
		homes := captures(`java\.home = (.*)`, []byte(settings))
		if homes == nil {
			return nil
		}
		home = homes[0]
	}
	compiler, _ := exec.LookPath(filepath.Join(home, "bin", "javac"))
	runtime, _ := exec.LookPath(filepath.Join(home, "bin", "java"))
	if compiler == "" || runtime == "" || !filepath.IsAbs(home) {
		return nil
	}
	return &Toolchain{Name: "javac", Compiler: compiler, Runtime: runtime, Needs: whole(home), versionFlag: "-version"}
}

func javaRecipe(t *Toolchain, p *Project) Recipe {
	p.dropUnused(func(string) bool { return true })
	// A public class must be in a file of its name, which e-mailing often changes.
	for _, file := range p.sources() {
		public := captures(`\bpublic\s+(?:\w+\s+)*?`+javaType, p.scan(file).topLevel())
		if public == nil {
			continue
		}
		wanted := sibling(file, public[0]+".java")
		if p.Files[wanted] == nil {
			p.Rename(file, wanted)
		}
	}
	// The driver joins the player's package.
	if name := captures(javaPackage, p.scan(p.Player).code); name != nil {
		p.Files[p.Main] = fmt.Appendf(nil, "package %s; %s", name[0], p.Files[p.Main])
	}
	code := p.scan(p.Main).code
	class := javaMainClass(code, Stem(p.Main))
	root := path.Dir(p.Main)
	if name := captures(javaPackage, code); name != nil {
		class = name[0] + "." + class
		packageFolder := strings.ReplaceAll(name[0], ".", "/")
		root = path.Clean(strings.TrimSuffix(root, packageFolder))
	}

	const classes = "turnir-classes"
	p.Files[classes+"/.keep"] = []byte{}
	// Resources are found beside the sources, and where Maven and Gradle keep them.
	classPath := strings.Join([]string{classes, root, sibling(root, "resources"), "."}, string(filepath.ListSeparator))
	// With -proc:none the compiler runs none of the entry's code.
	options := []string{
		"-J-XX:-UsePerfData", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-Dfile.encoding=UTF-8",
		"-encoding", "UTF-8", "-proc:none", "-Xmaxerrs", "10", "-d", classes,
	}
	return Recipe{
		Compile: t.compile(options, arguments(p.sources()...)),
		Run: func(memory int64) Command {
			return Command{Path: t.Runtime, Args: append(javaRuntimeOptions(memory), "-cp", classPath, class)}
		},
	}
}

func javaRuntimeOptions(memory int64) []string {
	const maxStack = 1 << 30 // the most that Java accepts
	stack := min(process.Inherited().StackFor(memory), maxStack)
	options := []string{
		"-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:+DisplayVMOutputToStderr", "-Xlog:disable",
		fmt.Sprintf("-Xss%dm", stack>>20), "-Dfile.encoding=UTF-8",
	}
	if memory > 0 {
		heapMiB := heapWithin(memory) >> 20
		// A small young generation leaves the rest in one piece, for one large table.
		youngMiB := min(64, heapMiB/8+1)
		options = append(options, fmt.Sprintf("-Xmx%dm", heapMiB), fmt.Sprintf("-Xmn%dm", youngMiB))
	}
	return options
}

// javaMainClass returns the class in some code that has main. Of several, it is the one named as the file.
func javaMainClass(code []byte, file string) string {
	var open []string   // the class that each open brace begins, if it begins one
	var declared string // the class whose opening brace is still to come
	var found []string
	for _, token := range pattern(javaType+`|[{}]|`+javaMain).FindAllSubmatch(code, -1) {
		switch {
		case token[1] != nil:
			declared = string(token[1])
		case token[0][0] == '{':
			open = append(open, declared)
			declared = ""
		case token[0][0] == '}':
			open = open[:max(len(open)-1, 0)]
		case len(open) > 0 && !slices.Contains(open, ""): // a main, in a class that has a name
			found = append(found, strings.Join(open, "$"))
		}
	}
	if found == nil || slices.Contains(found, file) {
		return file
	}
	return found[0]
}
