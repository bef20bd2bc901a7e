package admission_test

import (
	"testing"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/kindform/terraform-provider-k8s/internal/check/admission"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

func TestAReferenceTakesOnlyItsOwnObjects(t *testing.T) {
	selecting := func(text string) *metav1.LabelSelector {
		return &metav1.LabelSelector{MatchLabels: map[string]string{"c": text}}
	}
	for reference, want := range map[admissionv1.ParamRef]bool{
		{Name: "a"}: true, {Name: "a", Namespace: "b"}: true, {Selector: selecting("d")}: true,
		{Name: "z"}: false, {Name: "a", Namespace: "z"}: false, {Selector: selecting("z")}: false,
	} {
		kit.Equal(t, reference.String(), want, kit.Must(admission.NewReference(&reference)).Takes("b", "a", labels.Set{"c": "d"}))
	}
}
