package terratest

import (
	"strings"
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

// The README says that these two changes to its first example fail.
func TestABundleReportsTheFaultsOfAnObjectAndOfTheSetTogether(t *testing.T) {
	example := kit.CodeBlocks(kit.ReadFile("README.md"))[0].Text
	faulty := strings.NewReplacer("{ count = 1 }", "{ count = 2 }", `Config", name = "dev"`, `Config", name = "prod"`).Replace(example)
	onBoth(t, map[string]string{"main.tf": faulty}, func(t *testing.T, w *kit.Workspace) {
		w.Run("init")
		requireText(t, refusal(t, w, "plan"),
			"objects[0] (Cluster): spec.control_plane_configuration.count: must be odd, so that etcd has a quorum, unless external_etcd_configuration is set",
			"objects[0] (Cluster): spec.datacenter_ref.name: names no DockerDatacenterConfig of this bundle")
	})
}

func TestABundleKeepsAValueThatIsSensitiveAndKnownLate(t *testing.T) {
	onBoth(t, module(`
variable "password" { sensitive = true }
resource "terraform_data" "later" {}
resource "terraform_data" "file" {
  input = provider::k8s::bundle([
    { apiVersion = "v1", kind = "ConfigMap", metadata = { name = "a" }, data = { id = terraform_data.later.id } },
    { apiVersion = "v1", kind = "Secret", metadata = { name = "a" }, string_data = { password = var.password } },
  ])
}
output "yaml" {
  value     = terraform_data.file.input
  sensitive = true
}`), func(t *testing.T, w *kit.Workspace) {
		w.Env["TF_VAR_password"] = kit.Canary
		w.Run("init")
		requireNoCanary(t, "the apply", w.Run("apply", "-auto-approve"))
		requireText(t, w.Run("output", "-raw", "yaml"), "kind: ConfigMap", "--- apiVersion: v1 kind: Secret", "password: "+kit.Canary)
	})
}
