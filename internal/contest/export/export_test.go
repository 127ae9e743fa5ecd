package export

// The names of an export's files, for the tests.
const (
	ManifestFile  = manifestFile
	GamesFile     = gamesFile
	EarlierFile   = earlierFile
	StandingsFile = standingsFile
)

// ListedGames returns how many games an export's manifest lists.
func ListedGames(dir string) int {
	m, _ := readManifest(dir)
	return len(m.Games)
}
