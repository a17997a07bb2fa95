package llm

import (
	"os"
	"strings"
)

// Variable returns a setting of some other service, found as the model's are:
// in the environment, or else in .env. It is empty if neither has it.
func Variable(name string) (string, error) {
	if value := strings.TrimSpace(os.Getenv(name)); value != "" {
		return value, nil
	}
	file, err := readDotenv()
	return file.values[name], err
}
