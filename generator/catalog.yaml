# The projects whose CRDs are compiled in. To add one, add an entry and run make corpus generate.
#
# sources: upstream files, each with its SHA-256. Only their facts are kept.
# folder:  where make corpus puts them. The tests install the CRDs in the default one, corpus.
# local:   CRD files or folders of your own, relative to this file. These keep
#          their descriptions and CEL rules.
projects:
  - name: akash
    title: Akash
    license: Apache-2.0
    local: [crds/akash-inventory.yaml]
    sources:
      - repository: akash-network/provider
        commit: afc4dd7c30a2ba3bb79d471e6dc5fa6ee14018ff
        files:
          pkg/apis/akash.network/crd.yaml: 2a18d79a29f8438bbf9f1b983e8c6aa78cbd90ee70df3d7182f92ee3ceedbccd
  - name: argo-cd
    title: Argo CD
    license: Apache-2.0
    sources:
      - repository: argoproj/argo-cd
        commit: 109ca7ca71139e514114499d294a492e7910a965
        files:
          manifests/crds/application-crd.yaml: 5dde0e229249b6b707beb98674c1deae3949d5c319a6c45b9f5a80c99618e40c
          manifests/crds/applicationset-crd.yaml: 7d282054f41ca2b71a22bab04a8caf0000e07e53a62432e6ea292dae5ab4f07d
          manifests/crds/appproject-crd.yaml: ab225266944322750136f1198d93786e4a79a0e43c8d149abfba44da30a3eac8
  - name: argo-rollouts
    title: Argo Rollouts
    license: Apache-2.0
    sources:
      - repository: argoproj/argo-rollouts
        commit: b6bd3bcf8f60d717a98763d26acc983db7f97cb0
        files:
          manifests/crds/analysis-run-crd.yaml: eb1052e728aeb5e46eb1c1202958585eb48edc5ba25b406b7b41c1049009477d
          manifests/crds/analysis-template-crd.yaml: 96a871705477bb8876f91630789ce753c8291f0ff5457a8cbc781ff150522369
          manifests/crds/cluster-analysis-template-crd.yaml: 265283fa1dbf10a6b37c3b1e0ece97fa7fe561ca66da8521ca4b194297b31882
          manifests/crds/experiment-crd.yaml: 419f87b0f6b1b3bfaf0020d71e2b3fe269e232a344e175d123dadceaa17de7ab
          manifests/crds/rollout-crd.yaml: d79c0dab9bb386b1c9329fb69cf0d843fff2152b3f7916839755c1aabc7387f5
  - name: aws-load-balancer-controller
    title: AWS Load Balancer Controller
    license: Apache-2.0
    sources:
      - repository: kubernetes-sigs/aws-load-balancer-controller
        commit: 11eb202c97e4ae2ee45e0658c4cde9a4b59f33d4
        files:
          config/crd/aga/aga.k8s.aws_globalaccelerators.yaml: 305d35cf4c8d28d230aee9e1366804f9b1ec9f7753d78ec8659a3edbf94b120b
          config/crd/bases/elbv2.k8s.aws_albtargetcontrolconfigs.yaml: 9f78853c37088c1533f4a90c01fd878c0b65ec6d6905434f727cad903fef390f
          config/crd/bases/elbv2.k8s.aws_ingressclassparams.yaml: ecc9a6272f05b23da799e8c62f2ace623ca7b061e9808fdee50d1ab15dfbd825
          config/crd/bases/elbv2.k8s.aws_targetgroupbindings.yaml: 0efbdd3d88d29abbdd6feb2c1329dceb5e1b7788644f2d9b0be9158589a98432
          config/crd/gateway/gateway.k8s.aws_listenerruleconfigurations.yaml: 491262254fd755852ee8badf2c2fbbcdc12233c9aa3112c9bccbfe5cffb83767
          config/crd/gateway/gateway.k8s.aws_loadbalancerconfigurations.yaml: 9c2694988752fc9c1acc9840f0db7b62a4d24cfc0288977177039213f72015b1
          config/crd/gateway/gateway.k8s.aws_targetgroupconfigurations.yaml: 562db78fa27798dc7b302c7cb22b44d2dfa370da54503f40a7aa208ef3fc655c
  - name: azure-containers
    title: Crossplane Azure containers
    license: Apache-2.0
    sources:
      - repository: crossplane-contrib/provider-upjet-azure
        commit: 7ef8ebb8022adf6c75165ff1ef1f91c51d24c08f
        files:
          package/crds/authorization.azure.upbound.io_trustedaccessrolebindings.yaml: b799d32713a70b726d339cffd8e336c68592053b0f0795ec366d7d33fd16a2e9
          package/crds/containerregistry.azure.upbound.io_agentpools.yaml: 363b997f99bed56d2215238bbc8153151f5b51c698e7c7c0c3e6fc10eb79b3b4
          package/crds/containerregistry.azure.upbound.io_cacherules.yaml: e9b5bcdd1103ac1580787a1c2e63f8575ec393a2aff08bd2f863ddff77b47af6
          package/crds/containerregistry.azure.upbound.io_containerconnectedregistries.yaml: 0b9463d6d8fde46dd545b7ccb0f848f0ffa92dc5566851fed4b1d7f696bf4c32
          package/crds/containerregistry.azure.upbound.io_credentialsets.yaml: 6044706e375ebad5066db8922047a7e968ff9ab5ca962c9843ef30d614b1877e
          package/crds/containerregistry.azure.upbound.io_registries.yaml: 1ec6d4220700e1303376161001655574c974996abb02b656a971419bc83cc3db
          package/crds/containerregistry.azure.upbound.io_scopemaps.yaml: dabdd3608db3c500aa23ac77beadf111e567b0f963b096c190061afe15996a4f
          package/crds/containerregistry.azure.upbound.io_tokenpasswords.yaml: e0e81dffa03bb2c9488266036b8845b6d8cf6e1be334aed79ce06d4334bfa3ea
          package/crds/containerregistry.azure.upbound.io_tokens.yaml: 375a1a6ad341fbd18dd1530e8d5dd4bf0c8e9aefa00622e27f54aa1c59853f99
          package/crds/containerregistry.azure.upbound.io_webhooks.yaml: f02ee74fa9830a779828b10d499235c7c6d9a4545d8d1500155398114ee2a170
          package/crds/containerservice.azure.upbound.io_kubernetesclusterextensions.yaml: c29f070eb73387d895381af1b8e894052f1c8e73e375f3cf0be75206d8d7ac67
          package/crds/containerservice.azure.upbound.io_kubernetesclusternodepools.yaml: 5d6ef0d2c1d638599de1b5c0b823b5eb154a52305e3c70e6711b31561ed3fb63
          package/crds/containerservice.azure.upbound.io_kubernetesclusters.yaml: 4ecdc2e89fbecab9f7466c1b1c1a78fde87720135e3aa0430bea0d4638b6bbe6
          package/crds/containerservice.azure.upbound.io_kubernetesfleetmanagers.yaml: 693113ca798423612d6fccf204f562e029087d7c41f1821ce809a60f181eee59
  - name: calico
    title: Calico
    license: Apache-2.0
    sources:
      - repository: projectcalico/calico
        commit: 0ca9d1b93644778cafdf1812f3dda02ac0c361e8
        files:
          api/config/crd/projectcalico.org_bgpconfigurations.yaml: 3905667e6912abfe893acfd19b36868b67eca281d66911fa21d09d3da1d740e3
          api/config/crd/projectcalico.org_bgpfilters.yaml: c361e42c5f5fc0d7e3d51b790979b19f63b1f96457d9ff522bf2243c6aeb9448
          api/config/crd/projectcalico.org_bgppeers.yaml: 9711d329833ae5606b850c235b314de47fdea5c126bbff9aa7066a0c9ae17194
          api/config/crd/projectcalico.org_blockaffinities.yaml: f9304f06a422c11327bc0fe4533ed8a36e3f42297605f2c53c35bd0202c01832
          api/config/crd/projectcalico.org_caliconodestatuses.yaml: 33c0ba7087bdd33d2620bbd51f7b24ad1c0c615d51f1991a0d358c23f6ff06dc
          api/config/crd/projectcalico.org_clusterinformations.yaml: c07325575ba52309b225544e307bf49989a61af4499aefc42b00ab58e589cb4c
          api/config/crd/projectcalico.org_felixconfigurations.yaml: a2f9c31c20cb64429ef523238938910399fa28f62660960c8a0cc510d7023692
          api/config/crd/projectcalico.org_globalnetworkpolicies.yaml: 4ff521a0c90c0e29269c20e6921cbc73b16f8c97dcb1db663ed5fa3e379c7db5
          api/config/crd/projectcalico.org_globalnetworksets.yaml: a79b0003807fbecdb9c1564cebac88d567f95656c4c122a5fd55db6a5d843e0d
          api/config/crd/projectcalico.org_hostendpoints.yaml: 256d5069195a1449e4d68008b5bcf3080d68203ffa5e79143cc4314632013802
          api/config/crd/projectcalico.org_ipamblocks.yaml: 048450487a072e4d6f94dc740c973e1ccb712f9ec9e0e63ec4c0a437a92c3dc0
          api/config/crd/projectcalico.org_ipamconfigurations.yaml: c41350f1e602010b49efed78e9751015857ddee7f846f0084c9e7f1c9a04c6dc
          api/config/crd/projectcalico.org_ipamhandles.yaml: cec55c3bdde0c8cb2f58aa92edbd264306d2974faa0b135acf23ab4d66b92e10
          api/config/crd/projectcalico.org_ippools.yaml: e7b0e71cd155212b12d2355d365a944847d73afa03e051907dd26bffa3e2879c
          api/config/crd/projectcalico.org_ipreservations.yaml: 4656135de8913bec3c6a6a6a3d55065f69609bba9d8c1699533ece7f29a71c1d
          api/config/crd/projectcalico.org_kubecontrollersconfigurations.yaml: 47873e4c282534b99710a70f471b4001549a0d31555112850ed8127a1c124c04
          api/config/crd/projectcalico.org_networkpolicies.yaml: a8bd68748f7f91e9216f6215568ea02abfe7599ddd73c38c86b4e9bd86913685
          api/config/crd/projectcalico.org_networksets.yaml: d51dd73e48fd3b1100d372309781be0c5bd7a613fc8b71b2997026e543608572
          api/config/crd/projectcalico.org_stagedglobalnetworkpolicies.yaml: 65aca107f60798a81bdcc583a486c469efbb6d9198e00dc7bece767ac5d5a856
          api/config/crd/projectcalico.org_stagedkubernetesnetworkpolicies.yaml: 7e25873f286557973b2db38703daad909063d320a2d61e4d8b83f67d4d584787
          api/config/crd/projectcalico.org_stagednetworkpolicies.yaml: b82b080aca3eadf50e1d2dd68851e73d8a3461b25156a057f269cd580fa7500b
          api/config/crd/projectcalico.org_tiers.yaml: 0c9667d81fbe3e51d6c182d2e9c545a44c47b7cef503c3160f0594f26a036018
  - name: cert-manager
    title: cert-manager
    license: Apache-2.0
    sources:
      - repository: cert-manager/cert-manager
        commit: 24e33194fb39488eff2bbf10c6dc640f407cad44
        files:
          deploy/crds/acme.cert-manager.io_challenges.yaml: dff7542a2ee6581e3963a076410212ad3207201b70df8a328aa50826d569161c
          deploy/crds/acme.cert-manager.io_orders.yaml: b1e9c938b9724482cc0612aac949b40e062001fc9732234c591f24cb9ffc5ca7
          deploy/crds/cert-manager.io_certificaterequests.yaml: 74cf3801ab146a1745498de5f3b619cde6f2dc89ae03755084be08129ce726c3
          deploy/crds/cert-manager.io_certificates.yaml: 7ad91029c00ec959d54215b19d3b1a9b7e0247eaa60f987151c2b70d8661f8af
          deploy/crds/cert-manager.io_clusterissuers.yaml: 30008001b78aafb8e110af61359561104b5fafc3a4dc6ac0013245d0ee3fe4ca
          deploy/crds/cert-manager.io_issuers.yaml: 05e37efb02777e0362d24269fa103c2fc11419f9c85e31854ef873e5d9e5c5cc
  - name: cloudnative-pg
    title: CloudNativePG
    license: Apache-2.0
    sources:
      - repository: cloudnative-pg/cloudnative-pg
        commit: 4b5e244a7d031f67e025c83c1555e7726ecbbfa1
        files:
          config/crd/bases/postgresql.cnpg.io_backups.yaml: 694bafce2eda4603629657c2141a89189c15250c74215002a6987538d3d78ff5
          config/crd/bases/postgresql.cnpg.io_clusterimagecatalogs.yaml: a409d4e9418110672d14c263793d0458dd328f794caac668671c08c257e762ae
          config/crd/bases/postgresql.cnpg.io_clusters.yaml: ae47f4a00f6e998faef57e480f9a3960cd48ea16a79270861fc7442601507472
          config/crd/bases/postgresql.cnpg.io_databaseroles.yaml: bbe900fb057c5ea29bb3f41537b941eee80f528f22733e54a5b2704c4bd9516d
          config/crd/bases/postgresql.cnpg.io_databases.yaml: 53f7dfca6d23eb70246f41f1e7db596f8782341cd4fffb6ad990107cc8a588e7
          config/crd/bases/postgresql.cnpg.io_failoverquorums.yaml: c97e5376830385bf47f2d669269e40812ae9251668dbf630d25f94361a82413f
          config/crd/bases/postgresql.cnpg.io_imagecatalogs.yaml: dce0b11005f65a4728144c155a78183169eeb63d42c57b6af6270b4fbdf2b8aa
          config/crd/bases/postgresql.cnpg.io_poolers.yaml: 9e0dad05355f72dceb154a12b43ebe8a410d470133ad228bf711c1fdee221124
          config/crd/bases/postgresql.cnpg.io_publications.yaml: 481121c9f7232402726364a7331f8684ce540c45805574e20a11b6dfb36fd2df
          config/crd/bases/postgresql.cnpg.io_scheduledbackups.yaml: 1dffb969a92ed6b09abe59d9c848ff97c6646c7824e75f8e0b8379df8473a145
          config/crd/bases/postgresql.cnpg.io_subscriptions.yaml: d6ed0223df8a7898ff10b9ca6c2d2543144cade69f351adaff349da6b97458f5
  - name: cluster-api
    title: Cluster API
    license: Apache-2.0
    sources:
      - repository: kubernetes-sigs/cluster-api
        commit: 560d4acf507bc7cac34b2da449fa5cd53eaeb149
        files:
          core/config/crd/bases/addons.cluster.x-k8s.io_clusterresourcesetbindings.yaml: 7870348f9efa6860ecd89d032a112e9be6fd5d1fc75b704910fd8e1ec4c214d2
          core/config/crd/bases/addons.cluster.x-k8s.io_clusterresourcesets.yaml: 0731dfe1077ea4b7f3e2fa883a8ef3f899e7df53f4775a2690a9ca78ca098e2e
          core/config/crd/bases/cluster.x-k8s.io_clusterclasses.yaml: 6e165585dff2747b81a2cb0e673249546a5da5648759e318506fa3a1f9eeacb6
          core/config/crd/bases/cluster.x-k8s.io_clusters.yaml: 39768d1dbe14c7932e4fc4aacd90fcc08395f5922f74886e1a3d87868ce8d997
          core/config/crd/bases/cluster.x-k8s.io_machinedeployments.yaml: 7e24327ee53661507cf25fb2e0aa24053e7d565c2de72f52cdec412fde908dba
          core/config/crd/bases/cluster.x-k8s.io_machinedrainrules.yaml: 0bd6776cbdd2c38ae53db2985bc4a111112b5ffa856d0aa61a6ec469e7ef1fd9
          core/config/crd/bases/cluster.x-k8s.io_machinehealthchecks.yaml: ed6db855b4b04e8a84ad9449023a52c64527945f4d43bff97cb8e555572e3b34
          core/config/crd/bases/cluster.x-k8s.io_machinepools.yaml: d5abada9ec20cd7331a87d7bc14aab28a350494f52ac58d8997841ae0b3a8524
          core/config/crd/bases/cluster.x-k8s.io_machines.yaml: 0bd43e08ed8fa25424960d13275dd718fcb3477b407e11f7f0cfa25ad38d9476
          core/config/crd/bases/cluster.x-k8s.io_machinesets.yaml: 169429b63295a9e7d727fc56272ed53c36c4a48fc7ffcd4512d4d5b36e16da01
          core/config/crd/bases/ipam.cluster.x-k8s.io_ipaddressclaims.yaml: 28b61b0fc4c4a66ed2d9ca70c488eae210251662a7d2bcb5cc3ad93c46e6fa19
          core/config/crd/bases/ipam.cluster.x-k8s.io_ipaddresses.yaml: d5068e3d0031f0cca9514492712384d4325b2481d3e6854da1192dc6d88c28cd
          core/config/crd/bases/runtime.cluster.x-k8s.io_extensionconfigs.yaml: d5aac56a1ddd15d012a82c4993e50357ce84acca609b17401b9e3edf23d200de
  - name: crossplane
    title: Crossplane
    license: Apache-2.0
    sources:
      - repository: crossplane/crossplane
        commit: c2670a735103660d7f436585447f2071bc1de973
        files:
          cluster/crds/apiextensions.crossplane.io_compositeresourcedefinitions.yaml: fd430e433e202905c4eaa3321857788c8680d0351269ecf8d24593aa58af68aa
          cluster/crds/apiextensions.crossplane.io_compositionrevisions.yaml: 34228ec5d6f81a331ae64f5964a2ba25f979f455961ca249fa843329e933666f
          cluster/crds/apiextensions.crossplane.io_compositions.yaml: 13951a1af3ca5afa49c7fb9ddde423f59dc172026bcb8131b62e3e402c3fa309
          cluster/crds/apiextensions.crossplane.io_environmentconfigs.yaml: e7195819ad029752668bba52546aa141ad257495a8ab0c7149df0e8561079aff
          cluster/crds/apiextensions.crossplane.io_managedresourceactivationpolicies.yaml: 9d74cc005d0e8158d96d18f3499d6f6733e4852d47706b083ba688a486a2c5ea
          cluster/crds/apiextensions.crossplane.io_managedresourcedefinitions.yaml: 32e7a85fa99890e7b76821f59e473650721f89fa7aaef8e7d39c3071c49a31ac
          cluster/crds/apiextensions.crossplane.io_usages.yaml: 851f24f57d559c255358d8d31d768f8ef8248281e1cee95b182294e5912d1400
          cluster/crds/ops.crossplane.io_cronoperations.yaml: c1294414ba1efb4c7876a83fdf2c041c6763b784b0e35d4bea083dda55b60886
          cluster/crds/ops.crossplane.io_operations.yaml: e1f57d35592c36e7f570c0997eb6a11a82fb18f69bf8ef2b204112b6ae390e9e
          cluster/crds/ops.crossplane.io_watchoperations.yaml: ea7b2d7a1c3ff2ace20ab074a1e06288286ff0631991f0a6684c48f0179ae9db
          cluster/crds/pkg.crossplane.io_configurationrevisions.yaml: 7b383e8a4d6b94e0de444865cce27f8277cc9157b6208b6bbaa46d8565fc12f4
          cluster/crds/pkg.crossplane.io_configurations.yaml: b464d309cda7880faa18bb18488bc0a1449b92b438d081ae1817929e0f02b572
          cluster/crds/pkg.crossplane.io_deploymentruntimeconfigs.yaml: 039fb9ab97777bb40ced2a6071e1a4bb4764023b720f2912aee8e84cda202087
          cluster/crds/pkg.crossplane.io_functionrevisions.yaml: b8afbd07c788e55fcb570bf4f71890a6a5e72165e7b834caa5a2bfd5ca008881
          cluster/crds/pkg.crossplane.io_functions.yaml: fa8d48b538450a6e37b9cbabd7fdb069157a07c43790f1cbe393e1407fc5c83e
          cluster/crds/pkg.crossplane.io_imageconfigs.yaml: 81580527c9229e663cc055ec50bdc2e98911d097d098078ad6c46cb2126c3f22
          cluster/crds/pkg.crossplane.io_locks.yaml: c2362a307deb55fce159d032405148d46cc6fe77494c9c94d021526b17e0395c
          cluster/crds/pkg.crossplane.io_providerrevisions.yaml: 2dbf477144aa0ac54f6298a095fc85aadfdcf0c0a4a7875ef2d194644fbc7aa0
          cluster/crds/pkg.crossplane.io_providers.yaml: 8530bffdda934641f0afb5de600fdb0561155bf008a0ace36d7e530a948521d0
          cluster/crds/protection.crossplane.io_clusterusages.yaml: 721f00cd3ec294b1d75c41a379cae61dee14cf614f0ecbe4b0329193f796be44
          cluster/crds/protection.crossplane.io_usages.yaml: 23fc67d87deaf87b6a2a869334544ee94840917370a3dc55b390778d341fc855
  - name: crossplane-helm
    title: Crossplane Helm provider
    license: Apache-2.0
    folder: collection/direct
    sources:
      - repository: crossplane-contrib/provider-helm
        commit: 562a440a5f2ca60b924cad8481fa3b2811535a42
        files:
          package/crds/helm.crossplane.io_providerconfigs.yaml: 4424480be3807c7565caa6ea2211012840bb3d0c0cd08a84aaf32f0075105294
          package/crds/helm.crossplane.io_providerconfigusages.yaml: 6c1b66f462ad687bed1d9c89f453a8c7c8c14edb5fa828db5fd79efd67693110
          package/crds/helm.crossplane.io_releases.yaml: 30d45c149f7b047efa5069d46e23905165842b8625803c7f3a23170cf017c441
          package/crds/helm.m.crossplane.io_clusterproviderconfigs.yaml: 19e5bf57989cf04e106d5319d60d9b02fd7f22ab90a932fdbf6ec65d21ef0f57
          package/crds/helm.m.crossplane.io_providerconfigs.yaml: e721a3a97d1dc7e4fb72e57cbd0ac3f8b34b33ec92a5f82ff7cedb07d3b1684d
          package/crds/helm.m.crossplane.io_providerconfigusages.yaml: c0a0dc9cfe3c15070f2287846f4eb98b776848662338f64d7e4bc71ef1746526
          package/crds/helm.m.crossplane.io_releases.yaml: ccdeadd00c1e94acdd7560403dc09c975943737d51c7f7869edfd7b8c6f90242
  - name: crossplane-kubernetes
    title: Crossplane Kubernetes provider
    license: Apache-2.0
    folder: collection/direct
    sources:
      - repository: crossplane-contrib/provider-kubernetes
        commit: 0ea671a4dab090ff3b14877d35086f1950fa35e3
        files:
          package/crds/kubernetes.crossplane.io_objects.yaml: 3e2397e4b78012726272685b7c950f80a76315a565dfbfaca00a18e6604c3bc9
          package/crds/kubernetes.crossplane.io_observedobjectcollections.yaml: dec64856576d8fe05b50259c68df565114c8825cdcb9209eb043f55a377a978c
          package/crds/kubernetes.crossplane.io_providerconfigs.yaml: 39737aba963a533f8de8321847145fa9a6e4a31093c21b7e109104ca16314ab5
          package/crds/kubernetes.crossplane.io_providerconfigusages.yaml: 3fd0dfb2d005c1053aa849e0d11f5ec4b4881b3bdd72865c634f1245d362bade
          package/crds/kubernetes.m.crossplane.io_clusterproviderconfigs.yaml: 0852f632aa9516cead3aed192d788c8542ac6a3f2df193716500623e3b8f9b03
          package/crds/kubernetes.m.crossplane.io_objects.yaml: 93791ad042a19837a4e781ae1a3bb8260df04adce766fd212cd5e96fd4e3f436
          package/crds/kubernetes.m.crossplane.io_observedobjectcollections.yaml: a8b392a536e0ca0f8244b0432a70b8a7ac0f0707b18c075d0a7f5f133eb924ba
          package/crds/kubernetes.m.crossplane.io_providerconfigs.yaml: e02587fad25aecf30654a9b819e72fa099a8a6f856f24560a427bd25cf08a64f
          package/crds/kubernetes.m.crossplane.io_providerconfigusages.yaml: 13b543d6280f3e3e72fb90890a6a57af54017250c5cf66fb18a21f2e7731cf28
  - name: crossplane-patch-and-transform
    title: Crossplane patch and transform
    license: Apache-2.0
    folder: collection/direct
    sources:
      - repository: crossplane-contrib/function-patch-and-transform
        commit: 6b35ed851b91bb9d0e59e0bd98cdad06b045d873
        files:
          package/input/pt.fn.crossplane.io_resources.yaml: edc818eb4c8c99d9fd11d8e90e71e1241578f67b30ed75ce14118aefb197364a
  - name: eks-anywhere
    title: EKS Anywhere
    license: Apache-2.0
    sources:
      - repository: aws/eks-anywhere
        commit: af33358d7ef25452d16cd640b836175cd8577f81
        files:
          config/crd/bases/anywhere.eks.amazonaws.com_awsdatacenterconfigs.yaml: 2231645d5d4b1a7fb0004d3d243b2583f2818b1a3a7202f28fa39b32804cb79c
          config/crd/bases/anywhere.eks.amazonaws.com_awsiamconfigs.yaml: 24f987dd0c79f2940408b3b66193071afc9041948370710a0896411ab5f37cd5
          config/crd/bases/anywhere.eks.amazonaws.com_bundles.yaml: 31a484ab2f4a0e450c2c00685da4397bb4d9c110ce164b88bdc6e923ff523776
          config/crd/bases/anywhere.eks.amazonaws.com_cloudstackdatacenterconfigs.yaml: 960edf49a10ed781971a0aad62a64b7085792640c9a9081239e9c0e5b79bb16f
          config/crd/bases/anywhere.eks.amazonaws.com_cloudstackmachineconfigs.yaml: 1858df887a42d09d0e36c0f1afa17b1d4131fe4858383108b8f40a0cc1d23142
          config/crd/bases/anywhere.eks.amazonaws.com_clusters.yaml: ecef11941487edeb8987eb2e2a1b18d1fdfbb8a7f91b962f80f0a57c1bae20e9
          config/crd/bases/anywhere.eks.amazonaws.com_controlplaneupgrades.yaml: 5ac63066a69b7d56cb5fe6ae6e6eed74102e38b548a5c8128f4fd1189f6ada8d
          config/crd/bases/anywhere.eks.amazonaws.com_dockerdatacenterconfigs.yaml: de1e53cbe7348116cf44ea3e88adbb3c7660da5551c84a00c67804a93d1f5c27
          config/crd/bases/anywhere.eks.amazonaws.com_eksareleases.yaml: bd3a8ba6e12f57586da5a7944bd1a1f7c6fd228645642a2984e0dc20ec6e2285
          config/crd/bases/anywhere.eks.amazonaws.com_fluxconfigs.yaml: 0797a14797dd9e3ce8cf3997e3b14504a4bb5e6f2f95cbc9c9fa26ce776efc9b
          config/crd/bases/anywhere.eks.amazonaws.com_gitopsconfigs.yaml: 15a5b0ffda89d0f75232182ad95276e12c2e288de13c5b95c88cae679d16a4c6
          config/crd/bases/anywhere.eks.amazonaws.com_machinedeploymentupgrades.yaml: 5757903bc80b026a7ddb99a058e61b858ce5bf1c51eb0ad2fe4bdfee416b2b50
          config/crd/bases/anywhere.eks.amazonaws.com_nodeupgrades.yaml: 409ca790179f2c64373ce418e718d79a08e56731e7ea11afb6507b6a783631bd
          config/crd/bases/anywhere.eks.amazonaws.com_nutanixdatacenterconfigs.yaml: 52aaadd0a1d0d2c7cc8a9aee7fb42275945e4214e71fa9fd2d94a1fadace3dac
          config/crd/bases/anywhere.eks.amazonaws.com_nutanixmachineconfigs.yaml: a3267378faa99347ca95185c19e82d52500b48a647d4277225f9ddca6a41284f
          config/crd/bases/anywhere.eks.amazonaws.com_oidcconfigs.yaml: 95ab6ff15cc1b753f7f69b2c4b903ec449f38acb7e373cd22e899e17a1da359b
          config/crd/bases/anywhere.eks.amazonaws.com_snowdatacenterconfigs.yaml: 1984bd1c22ede2f3709bd5b1006a3b1ca47aa11f3df0e218052d1a0fae2dc110
          config/crd/bases/anywhere.eks.amazonaws.com_snowippools.yaml: 60b3010ccc1117150ba6fa79ef6dd600d8942490d6ddd63282b9eb4068f6d8c3
          config/crd/bases/anywhere.eks.amazonaws.com_snowmachineconfigs.yaml: 296fa9c68e174c4fb636352a2b0b54dc881b7ecf1b69151a63071bf79f7e9b33
          config/crd/bases/anywhere.eks.amazonaws.com_tinkerbelldatacenterconfigs.yaml: b15ea479ce9731c13bfc5b4da0c4527264570c67b2075cd5d0b3ac1fd57b1dc6
          config/crd/bases/anywhere.eks.amazonaws.com_tinkerbellmachineconfigs.yaml: a6e36daa3003e4465f2a40d11f542820989eac4f797a11bd1565885b31936ae0
          config/crd/bases/anywhere.eks.amazonaws.com_tinkerbelltemplateconfigs.yaml: 59930ddccbf713094943c241b247ef2778b05689680789bddbd2ecbef96876da
          config/crd/bases/anywhere.eks.amazonaws.com_vspheredatacenterconfigs.yaml: 4223f371564699ede1bf0f2ad5f3086722488ebc60c079aa75380100d70ba6a6
          config/crd/bases/anywhere.eks.amazonaws.com_vspheremachineconfigs.yaml: 273c491c7ffccaedfec7960715c9b65954f2464a1cab165c1b7285508e65fe3f
  - name: eks-anywhere-packages
    title: EKS Anywhere packages
    license: Apache-2.0
    folder: collection/direct
    sources:
      - repository: aws/eks-anywhere-packages
        commit: bce6cca9eb7e6c8b27708b7efa0f495e64c68b82
        files:
          config/crd/bases/packages.eks.amazonaws.com_packagebundlecontrollers.yaml: 9c2333ecaea3031090afa7088ad39ee7b6612baef577ac1b7389f4fa5609f929
          config/crd/bases/packages.eks.amazonaws.com_packagebundles.yaml: c1a118a5be5da112d7513a81fa655ae40cb5d6af1a72b879ef765c69477e4378
          config/crd/bases/packages.eks.amazonaws.com_packages.yaml: 0bb186859cce0cfff46089c7730ace159b59d36f6475f77e3a790adb704be21d
  - name: envoy-gateway
    title: Envoy Gateway
    license: Apache-2.0
    sources:
      - repository: envoyproxy/gateway
        commit: 39763b1c07ec30a5526fe70434a2cfe4181de642
        files:
          charts/gateway-helm/charts/crds/crds/generated/gateway.envoyproxy.io_backends.yaml: bb1901aea758d05458b853b07db04a96a1ea4346b177e392e5ce7398573805be
          charts/gateway-helm/charts/crds/crds/generated/gateway.envoyproxy.io_backendtrafficpolicies.yaml: cd75a4c222df5487aa9ca8957b48bcc3255eb25de02ed9153faf620bc160f786
          charts/gateway-helm/charts/crds/crds/generated/gateway.envoyproxy.io_clienttrafficpolicies.yaml: 2c7eaa1ce30de626e9c362b8d9002281c2f435f970020fa81902ad7f30b38d5b
          charts/gateway-helm/charts/crds/crds/generated/gateway.envoyproxy.io_envoyextensionpolicies.yaml: 92f4dfdd67be4b242511381d6175f517782e655233fdf5b5e28a400ea5601f79
          charts/gateway-helm/charts/crds/crds/generated/gateway.envoyproxy.io_envoypatchpolicies.yaml: 8e9110c32b414ea5c43a85e272dc2dee8917ed0bfa36a9a2b72fde1f3fba6083
          charts/gateway-helm/charts/crds/crds/generated/gateway.envoyproxy.io_envoyproxies.yaml: 3e9ea2f348445e3798b02daf02bf024b0d944227cf5ef8a18da7f675a1afd223
          charts/gateway-helm/charts/crds/crds/generated/gateway.envoyproxy.io_httproutefilters.yaml: ad46193dbec0a28cc97fa93a64bcd1f464858544d884eeac5e4d767526dcfd3d
          charts/gateway-helm/charts/crds/crds/generated/gateway.envoyproxy.io_securitypolicies.yaml: 6412914ec5b7c48f58b85f60a80767ba15a50c8d374480cf5f2d872e4a764466
  - name: external-dns
    title: ExternalDNS
    license: Apache-2.0
    sources:
      - repository: kubernetes-sigs/external-dns
        commit: 994f908d4abdfe5fbf38f2f61613ed570432e43a
        files:
          config/crd/standard/dnsendpoints.externaldns.k8s.io.yaml: 7d1c06b1e991c8db3a70be658fb628e61e71ba72f2686469c276f4f6ab0d1e30
          config/crd/standard/dnsrecords.externaldns.k8s.io.yaml: fa80c44845363918eee05c785d57404d2957f709a5fa76d24a43eb6053e40710
  - name: external-secrets
    title: External Secrets
    license: Apache-2.0
    sources:
      - repository: external-secrets/external-secrets
        commit: 378bdb622ed9712ef4a58370f6a17af033b7d343
        files:
          config/crds/bases/external-secrets.io_clusterexternalsecrets.yaml: 9f5563a19efb4bce47f3916937eac160eae1eaec56560e4f6f77b1b2047a8664
          config/crds/bases/external-secrets.io_clusterpushsecrets.yaml: 04a739caa297b02c7295fb89923fc1e375c6e2beecca8b232fe6bbd98104e5ef
          config/crds/bases/external-secrets.io_clustersecretstores.yaml: f847c69ae317a76527fc37c163ddfe15d9026e14eb47dd325319e914e0433c2a
          config/crds/bases/external-secrets.io_externalsecrets.yaml: 5044be5a610ca90a075f34f03ed20b462695c43387ba9410db7f4250e47b1e2f
          config/crds/bases/external-secrets.io_pushsecrets.yaml: 1d97b97b4aca0799bc8dc05d45d34adf2265ae5c3a87268026b6aafb1718f4ec
          config/crds/bases/external-secrets.io_secretstores.yaml: 7f750858d393913915a2f15daff9e1d2f56ca207c09920c055d7a68cceacb641
          config/crds/bases/generators.external-secrets.io_acraccesstokens.yaml: 3b0da191e0327a2742596456afddac2d777632a0f12e91bc97c7adb38e664da9
          config/crds/bases/generators.external-secrets.io_beyondtrustworkloadcredentialsdynamicsecrets.yaml: 5d1e1f798f55d3239db4da6588b024335e6a4313b73a489ba16d29af0ea832c9
          config/crds/bases/generators.external-secrets.io_cloudsmithaccesstokens.yaml: da10466fd30f57619c7380eb2573b3f2be5da62385dcc1c191d3a7b8ac48a8f6
          config/crds/bases/generators.external-secrets.io_clustergenerators.yaml: b6d04f02297d5010f450960d152d0857cf6612b84cd3331752f9ebc67bbd1443
          config/crds/bases/generators.external-secrets.io_ecrauthorizationtokens.yaml: c87b2951b854eac3e02bb05d08b009419f82c5bee07f70692a1a267770568351
          config/crds/bases/generators.external-secrets.io_fakes.yaml: 94cae0a6c5fd5af5f79bc198d1e4c9dde5ca32aa9715aff1613c6ed1c76ba3f0
          config/crds/bases/generators.external-secrets.io_gcraccesstokens.yaml: 60ac960640e4b1190ee4d6f6df866abcc2ff257b926732b8d9433113a28f665f
          config/crds/bases/generators.external-secrets.io_generatorstates.yaml: e620aff1177ad76c3556735d8496a0b5f71bc50218d77d1c27a6afae7165d81b
          config/crds/bases/generators.external-secrets.io_githubaccesstokens.yaml: 6d78b74b9d74011a04947bc9144f9aefa0ada806c79282691f7c0db097286557
          config/crds/bases/generators.external-secrets.io_gitlabdeploytokens.yaml: 88f8c1dc17268135bff359d8fab254e64ccd0151c8b9545a5f847c6caf0ab496
          config/crds/bases/generators.external-secrets.io_grafanas.yaml: 27fd48653f2244008a4bd566aaedd2aadbab1fc99c85c2356e0c58ba942f4786
          config/crds/bases/generators.external-secrets.io_mfas.yaml: cba5dbc3ca6d0969c90febc6ed6f375bab6f6a50e0683043ec6a5a7930bf4cc4
          config/crds/bases/generators.external-secrets.io_passwords.yaml: 72ef666dcd0e24b71a2a8fe122ed01c86203f7a3a323ea90dc77a604b6a263da
          config/crds/bases/generators.external-secrets.io_quayaccesstokens.yaml: 63c0a99490a089c05c84e447674141b345e2dc7967b75faaa4068cc95a62d6fe
          config/crds/bases/generators.external-secrets.io_sshkeys.yaml: 2f9cacd20abacbeb756238ac4decef1b2dbc6282a080d5d6a4fa37ee9961fb42
          config/crds/bases/generators.external-secrets.io_stssessiontokens.yaml: c02147c37010e81f36213a2c59aef5be2bff26e58cb25a439b3971b040c7ae08
          config/crds/bases/generators.external-secrets.io_uuids.yaml: 74b525e87a6a8dc0898f13fc0d53a4cc637280834a73f490af3ff6164f7604f1
          config/crds/bases/generators.external-secrets.io_vaultdynamicsecrets.yaml: 1a7cdfe705d3420c27f996602bd613d44a22a0b10a73751bf6154ab1cd6288fe
          config/crds/bases/generators.external-secrets.io_webhooks.yaml: 82b412a5fd5f330b1cbc394ecba8e7b1677a06d68b0189f93f4c1a14ed3098f6
  - name: external-snapshotter
    title: CSI snapshotter
    license: Apache-2.0
    sources:
      - repository: kubernetes-csi/external-snapshotter
        commit: 78e32cd84e0abec2621924a30e38c755f93e180a
        files:
          client/config/crd/groupsnapshot.storage.k8s.io_volumegroupsnapshotclasses.yaml: 0ac1b24c628e73fbe3352c21c7929707453252a64072184727a82d2f3c42fc51
          client/config/crd/groupsnapshot.storage.k8s.io_volumegroupsnapshotcontents.yaml: dc148b9798e4aa080ab3e2dc0681e029ef75ca31adfdf96cf0a14ec309ea9c79
          client/config/crd/groupsnapshot.storage.k8s.io_volumegroupsnapshots.yaml: 59abaccbe9e85a611848489da53d855db4ab606894b0c4cab109a574b4a95b10
          client/config/crd/snapshot.storage.k8s.io_volumesnapshotclasses.yaml: 75e6565aac2c0f2949ed13ea884bbaa388cb7be576b558b709cf1168e011828d
          client/config/crd/snapshot.storage.k8s.io_volumesnapshotcontents.yaml: 895a3c1e73b60f06a0deb566dd123d01bdf1b2efc5d5ff5231ff8bbcf42dafc7
          client/config/crd/snapshot.storage.k8s.io_volumesnapshots.yaml: b032116e987fb1d7d93cec7d942833adeb9d95c9bdc7e00c10b280c2fe4a6c33
  - name: flux
    title: Flux
    license: Apache-2.0
    sources:
      - repository: fluxcd/helm-controller
        commit: 372c34e2b4a455d24ef6cbb8321c82c4533dbbd8
        files:
          config/crd/bases/helm.toolkit.fluxcd.io_helmreleases.yaml: aa8638ac68465ceac1f93a617baf5be833c589c51fd78a7384a4a274c252becc
      - repository: fluxcd/image-automation-controller
        commit: aec086297d39dc23ece874cad38efcff0b9ac0f5
        files:
          config/crd/bases/image.toolkit.fluxcd.io_imageupdateautomations.yaml: fcfefa730060e0d9cf8cd3f823f87b439a98f992b1a3b1e145bf15527f181401
      - repository: fluxcd/image-reflector-controller
        commit: cf3258bac4120a481fecf24d24c5245a5901f9c3
        files:
          config/crd/bases/image.toolkit.fluxcd.io_imagepolicies.yaml: 7337df5b1d11febd1be7c4792523d985d9199550ad78f2245442ec3268000985
          config/crd/bases/image.toolkit.fluxcd.io_imagerepositories.yaml: ffe681874747909190b65a61480cf6101bf643173d934e8baa4fb8cfbcd28d47
      - repository: fluxcd/kustomize-controller
        commit: 1324b615da01038e2859cbcde604bd5434f21933
        files:
          config/crd/bases/kustomize.toolkit.fluxcd.io_kustomizations.yaml: da23ca0e6b4c80d3d26a91583137491e147ef4ef1e2208aece0d0af4ef851974
      - repository: fluxcd/notification-controller
        commit: 0b6fcb118ea64a36d7ca7d29904e4f5075be87bc
        files:
          config/crd/bases/notification.toolkit.fluxcd.io_alerts.yaml: 2b8f79249b39881bd23c49868f114c44c6e632dfcda451da576adfa16c64226f
          config/crd/bases/notification.toolkit.fluxcd.io_providers.yaml: 243ad33ac88ed965c6cd72b342dc5a93ecf5eefde2e03f4c2ea026b52d872135
          config/crd/bases/notification.toolkit.fluxcd.io_receivers.yaml: 4c8be1ad7789b78f0727557d01e5f33eef9447a1f4aa9b830a3c1cc8a1508a9b
      - repository: fluxcd/source-controller
        commit: 092bcff3c9c3f258a44310507201d295ff294ba6
        files:
          config/crd/bases/source.toolkit.fluxcd.io_buckets.yaml: 366d4926a698332d824e97e9a9adf763f44dd7b59b70034916ebeefd91f1e43e
          config/crd/bases/source.toolkit.fluxcd.io_externalartifacts.yaml: 3e49150e6b483ee66de8ba1d91281b24c3bd7ade2b3a5f05e5db822e4ed70906
          config/crd/bases/source.toolkit.fluxcd.io_gitrepositories.yaml: 39a5a46c81539c992abc53f9be3e5434cd70d50a10d169b1e8a450e0df1c9d09
          config/crd/bases/source.toolkit.fluxcd.io_helmcharts.yaml: dc0158d014e90007c0a084973ef561cd20d3d44520ed4e604e8acff8bb19d2b0
          config/crd/bases/source.toolkit.fluxcd.io_helmrepositories.yaml: 97c7759df00946cbb9a75a56457cff9964b2543d2248df859cef21e26b8e2ae6
          config/crd/bases/source.toolkit.fluxcd.io_ocirepositories.yaml: 2655834d468e46a533410d9e2bc3f4e7cbf9b4c922b95652012acb09bfb2545a
  - name: flux-source-watcher
    title: Flux source watcher
    license: Apache-2.0
    folder: collection/direct
    sources:
      - repository: fluxcd/source-watcher
        commit: 824a8bdc6d2799877e590dd81ca0db4929958380
        files:
          config/crd/bases/source.extensions.fluxcd.io_artifactgenerators.yaml: 62600507cc2d47b3c357ebf29fee75b5b8afc39159339b3c3f6cebf5747c3c88
  - name: gateway-api
    title: Gateway API
    license: Apache-2.0
    sources:
      - repository: kubernetes-sigs/gateway-api
        commit: 8bb74df00e56ec8f944d48c25e6c1c9c2f6848e3
        files:
          config/crd/standard/gateway.networking.k8s.io_backendtlspolicies.yaml: 0d48c9e4b53dd9510cf615b9b1192d9d7afb07a1cc0498c9515627cb1c075419
          config/crd/standard/gateway.networking.k8s.io_gatewayclasses.yaml: 53710048ba26f8620eed59d5e51b157ecf040daf5c6eef31a4b991e0808c4be5
          config/crd/standard/gateway.networking.k8s.io_gateways.yaml: 25b885f5870b8fff1ae82efa2628b2761cef3745900c2aecf8fb76629a01255a
          config/crd/standard/gateway.networking.k8s.io_grpcroutes.yaml: 53a8d029da8f07e55d3fa58a5cf6de5950dab19fbb8d6a8082fb5e51ca5ef6fc
          config/crd/standard/gateway.networking.k8s.io_httproutes.yaml: a424a0d6c953b162e71d1d97bb7e75012d8f1ac264e7274f2763d1b96ab39852
          config/crd/standard/gateway.networking.k8s.io_listenersets.yaml: bf4d4b02564999b2558b96e31465129895db9b3a8adfb90adb9c80eac52a3a70
          config/crd/standard/gateway.networking.k8s.io_referencegrants.yaml: 8c645e9333cfa67790cc2a53e0c00076f88b2bd4230d2b49688c78bc34f9b2c3
          config/crd/standard/gateway.networking.k8s.io_tcproutes.yaml: d5104d0cf30e924f5e3c9e2e76abd46876401c34ca33b9e79321523eee78c7f6
          config/crd/standard/gateway.networking.k8s.io_tlsroutes.yaml: bb8b67926e5d9652cbfd2e19063b7c1d9e78806c9dd671608f57baef2f2e3bbb
          config/crd/standard/gateway.networking.k8s.io_udproutes.yaml: 4b80684c2bf8ef4b0a2a3ab45164ac9f96258fc69912645ff50ced595b0aa6de
  - name: grafana-operator
    title: Grafana Operator
    license: Apache-2.0
    sources:
      - repository: grafana/grafana-operator
        commit: 065a718a1fe83728d08054c299de7f8577e88f79
        files:
          config/crd/bases/grafana.integreatly.org_grafanaalertrulegroups.yaml: b31a88a73a40891426ebed55ee61a730b2be89269ef9e48e5f2b1e62d5bce9ab
          config/crd/bases/grafana.integreatly.org_grafanacontactpoints.yaml: cfd01d25ee7575eb2d377d1d77191c4d656b97c650fbdc0f77bd3c7819242e9b
          config/crd/bases/grafana.integreatly.org_grafanadashboards.yaml: 5f5d94bbe0a01a220cc8ec7b31e98fbdf61677df8a35169572a0efe9057c85b6
          config/crd/bases/grafana.integreatly.org_grafanadatasources.yaml: a3e7d66c8ff5d3b6022b9b2adba51f12ddbd453994c323c7be845acc488fc672
          config/crd/bases/grafana.integreatly.org_grafanafolders.yaml: 81aa910d82fb6783cdfe8e0c9ae0ebf2763614f69542180c394d15e590b0d18f
          config/crd/bases/grafana.integreatly.org_grafanalibrarypanels.yaml: d2c104f77b7508d4d0d3afc0fa699ee422298a931e9000bd85a96d56219bf8c5
          config/crd/bases/grafana.integreatly.org_grafanamanifests.yaml: 8ed942dd48e7cc8234a9ec04a5c4ff51701742c1db737947a8e6577b27aa22e7
          config/crd/bases/grafana.integreatly.org_grafanamutetimings.yaml: 0976231e132ea07405f97a0b60e1fdd524fbac551962b1176c4b96b0aa9f297b
          config/crd/bases/grafana.integreatly.org_grafananotificationpolicies.yaml: 75904890a7c2fc70cdb694a6a6a0e355ebe6e78b3ac23956c48ff58e0caef276
          config/crd/bases/grafana.integreatly.org_grafananotificationpolicyroutes.yaml: c79f77f2cb624c6a94ae9810e6b8ddc85aa032151cbb65f2656ca9714676c168
          config/crd/bases/grafana.integreatly.org_grafananotificationtemplates.yaml: d3b181a3e1d989a23bfdf7fe6ea497660f00e68c73166819900b2aecc06818c6
          config/crd/bases/grafana.integreatly.org_grafanas.yaml: 09b678f163e9d50c2a23c13cfb78c49c4e56d895927852c1ca8b0943bcf0ae00
          config/crd/bases/grafana.integreatly.org_grafanaserviceaccounts.yaml: 1987bcaf2f59936664075b44c52e02091ff2d16dc958988e01c73700fee61a34
  - name: istio
    title: Istio
    license: Apache-2.0
    sources:
      - repository: istio/api
        commit: 2e43f07b30b6744bc8252fce39fb58b03f85ff8b
        files:
          kubernetes/customresourcedefinitions.gen.yaml: dcb43ff6b9af2f629b80b6a82597f5a91db259c757e66cc5353ac007da28351a
  - name: karpenter
    title: Karpenter
    license: Apache-2.0
    sources:
      - repository: aws/karpenter-provider-aws
        commit: bde00654cd316fddb3dccfba3f5ac07039865429
        files:
          pkg/apis/crds/autoscaling.x-k8s.io_capacitybuffers.yaml: 66fd5680b902b38fb9657ad2b432196a06c42b37d078e53be2e39909200a6342
          pkg/apis/crds/karpenter.k8s.aws_ec2nodeclasses.yaml: 62dec59f01c0972d4503ca3ed25f243ba9c2f561be0d964ce7a14c8df406132f
          pkg/apis/crds/karpenter.sh_nodeclaims.yaml: 96037dc241031fe0f7a09ddf78183d885ce6a1dfe115f7b3fbf8a12c564be694
          pkg/apis/crds/karpenter.sh_nodeoverlays.yaml: 6ff6199aff096cc87cd9508f8c5ae62c6d3452aa90c2828ee36380340f3ece62
          pkg/apis/crds/karpenter.sh_nodepools.yaml: 3bb64a20c80776b77aa19a699ebdaf34480a7b2e7ec4ef890b43225b3517f878
  - name: keda
    title: KEDA
    license: Apache-2.0
    sources:
      - repository: kedacore/keda
        commit: 68a5b5028f35b22d50597c69819ab32c4e92f21a
        files:
          config/crd/bases/eventing.keda.sh_cloudeventsources.yaml: 54693ed66e4a602f09137bef80297b381bb51c1a55980e8d4844524c074bac1a
          config/crd/bases/eventing.keda.sh_clustercloudeventsources.yaml: ac143e8ef6734d6d7665a6d094d7388d1816316d42b33b0a6e3ba0a7950322e0
          config/crd/bases/keda.sh_clustertriggerauthentications.yaml: 177413d75f11b76ba7bf98aef200a1736245254197c7c1d8877fc7a0fc641df4
          config/crd/bases/keda.sh_scaledjobs.yaml: 8805cd6c5b05161fb1541726e2c32c8e2990f435649fa74cbc616600b84b583a
          config/crd/bases/keda.sh_scaledobjects.yaml: af35555862a83933b074af14ad439c4b4ceabaf4daa3e9338e9b23e36d308d80
          config/crd/bases/keda.sh_triggerauthentications.yaml: 275307b4cb19ca8f0f506a879282aa4c67587ac16ec757f494d6585c5c185d65
  - name: knative-serving
    title: Knative Serving
    license: Apache-2.0
    sources:
      - repository: knative/serving
        commit: 7ed4aa2ab601e3a33c6552285f6e0d910747351d
        files:
          config/core/300-resources/configuration.yaml: 8ea24d5175e596cedc6df222759f86f1981b768ce9bc031a7af79a78f97195f5
          config/core/300-resources/domain-mapping.yaml: 6913d57ccee28f69a9eeffd932121a2359f9a24bb52aab537092922e16ecd874
          config/core/300-resources/metric.yaml: 4c5cd0134b89c445109492e1bb4a2890d2efb2f44f4523c117bbdcb9796eb4f1
          config/core/300-resources/podautoscaler.yaml: 7b0c9961301e581d5c24e0e7d65684b75ee29e44d799fffb8345914cab424767
          config/core/300-resources/revision.yaml: 5072995ed77223ae5c4b8e47a418c77e51a123c01643d2a0e91d164b5918febc
          config/core/300-resources/route.yaml: 782a5a6f2a69c9e33b6be8fb7b6ba0acad1283365fa63eb64512a78a716219a7
          config/core/300-resources/service.yaml: 2df2faa748f4d8e9470a2a5e9f208d7310aa89fc8cad1f2b1b9941fefe3def33
  - name: kubevirt
    title: KubeVirt
    license: Apache-2.0
    sources:
      - repository: kubevirt/kubevirt
        commit: 79d34c1762169e5b0370ec491cef5ca12e6b504c
        files:
          manifests/generated/kv-resource.yaml: 063d36582e4c3b8328edee61975eedee2b8f0b1d86ea3fecf3d4587efb60fcb1
      - repository: kubevirt/kubevirt-migration-controller
        commit: 22ae62deec1e0afff5676d4d3f7a81b1fdbe65e8
        files:
          config/crd/bases/cdi.kubevirt.io_cdiconfigs.yaml: 33b2737431552cca613a1f57350e5b19288074f683fc91b3cf5e6ddb8b9a6c14
          config/crd/bases/cdi.kubevirt.io_cdis.yaml: 1171d0d4da96a73e0c8065e616d46539618c22a74050653a6ad6b2f6fbb4a4c1
          config/crd/bases/cdi.kubevirt.io_dataimportcrons.yaml: 09f208f2a7f146e29cece0f47f3a0fe3e3066c5f8b844fd8234ea46a00badb66
          config/crd/bases/cdi.kubevirt.io_datasources.yaml: 492bb23a4eb9c2854f897b1598a26516b8adf28c4cf94ae87dc36938fdeb3002
          config/crd/bases/cdi.kubevirt.io_objecttransfers.yaml: 3f2ab6ab8a779aa7f91cb11abeabd2d7446215d69052b43d49f661ff20704def
          config/crd/bases/cdi.kubevirt.io_storageprofiles.yaml: cd888182b10535d60dc322522738e2dbb7ca8773c85e1f5d8aaccb36ba2e17a5
          config/crd/bases/cdi.kubevirt.io_volumeclonesources.yaml: 7c3f69637c78ce7ceaefd24cf208b24587ea63f05891ae32abf39a35e4257cfd
          config/crd/bases/cdi.kubevirt.io_volumeimportsources.yaml: 0322796e533e2491796e1c88478756c905a88880fcbef8ebd0c9228abcd1b0d0
          config/crd/bases/cdi.kubevirt.io_volumeuploadsources.yaml: df42078410edd53c55f44fc200fd968121940660b92867f1870cd43f523bb397
          config/crd/bases/kubevirt.io_virtualmachineinstancemigrations.yaml: c7d3aeea098bbb0ad4e54c03a6efa35c0988af34d4cb62b8e43c44c578a4294c
          config/crd/bases/kubevirt.io_virtualmachineinstancepresets.yaml: df10efe936f607953c1ac580e8a66a2ecb1559c47bc75ce44565186db2acf174
          config/crd/bases/kubevirt.io_virtualmachineinstancereplicasets.yaml: ed297d68fc6a37ddabac1de372ed5c048690f2f95bb774c40dc939e04e448db2
          config/crd/bases/kubevirt.io_virtualmachineinstances.yaml: b171870ad064a391c463746284adf276d2f79ac26f0f9c3b5849a27e1e737dce
          config/crd/bases/kubevirt.io_virtualmachines.yaml: fe081ec3c47cf6c2bd365e6c1de4a5b00925414b336a4e5771d599dd1041862a
      - repository: kubevirt/virt-template
        commit: cf3ef1c44d727a4bb4a0bdf48957b49a3e094446
        files:
          config/crd/testing/cdi.kubevirt.io_datavolumes.yaml: b996875a1fee688f37ce2b3ad6c211fcd712fceff0fe832b6d0cf5fb3f1540b1
          config/crd/testing/snapshot.kubevirt.io_virtualmachinesnapshotcontents.yaml: 20be3951a8f006b833666125c7e3bc247e9ae55d457621d6faf3b3304e795af5
          config/crd/testing/snapshot.kubevirt.io_virtualmachinesnapshots.yaml: 6a72bce3583bd2b60ba826a2a49d208c96702b77a5aca4067363dcf151c8a569
  - name: kustomize # has no CRD; the schema is that of the Go module in go.mod
    title: Kustomize
    license: Apache-2.0
  - name: kyverno
    title: Kyverno
    license: Apache-2.0
    sources:
      - repository: kyverno/kyverno
        commit: ee97ce09538b09b6f1b03853cc41a62654d6a58f
        files:
          config/crds/kyverno/kyverno.io_cleanuppolicies.yaml: c4f82a2f1fb723da8bca3f1f1131b94d16ccf0307ca1bc8d926403f687bcd246
          config/crds/kyverno/kyverno.io_clustercleanuppolicies.yaml: f9a274f70eec8843dc21865906e32fb7905bf8eeb5188a7d9fa78f78293dc870
          config/crds/kyverno/kyverno.io_clusterpolicies.yaml: fb041ee35f8e89b5bca566bb6e00cd67fccc30be8859998757333f2a40d79655
          config/crds/kyverno/kyverno.io_globalcontextentries.yaml: 542a529a89ece7a20b8ec212a337af1a156dd319b43237a697a2fdf707f8af95
          config/crds/kyverno/kyverno.io_policies.yaml: e6475e41d8ae4640913e92958ddfa03a61fbcbf857170f3c9783ae06f8c52a08
          config/crds/kyverno/kyverno.io_policyexceptions.yaml: 83d0478d61e88890c0dbf1e8360f5e5b7bb7d5708d0cc2d52c7dab8cfc833dbc
          config/crds/kyverno/kyverno.io_updaterequests.yaml: c740db8b27a3fbddd60aab9fcb460eef41bfe72090540d1b5df33d0f1b0203fc
          config/crds/policies.kyverno.io/policies.kyverno.io_deletingpolicies.yaml: fe32886584e9665dee1d966e1e033fed9dc371537083dbf8a3ccc30f506ed278
          config/crds/policies.kyverno.io/policies.kyverno.io_generatingpolicies.yaml: aa44610859284bdb3c6de6b0d7a00d1d67bc8d0970704499c53c1f9266bf4a52
          config/crds/policies.kyverno.io/policies.kyverno.io_imagevalidatingpolicies.yaml: 32436252cd83925e228604dd33d5218509621946df7c8239f3d9df878d5f0503
          config/crds/policies.kyverno.io/policies.kyverno.io_mutatingpolicies.yaml: 7a71c76ed2ae76bedfa1e285fa919a2e8bb0bc7ea7a2122bebc6d9c183659688
          config/crds/policies.kyverno.io/policies.kyverno.io_namespaceddeletingpolicies.yaml: e722c8415fb040b02e2a24bf0d093ba0a35647a4e6e73265ac1f4f92d4bd2806
          config/crds/policies.kyverno.io/policies.kyverno.io_namespacedgeneratingpolicies.yaml: d7083e8deec50684616125a6902d9bd0ebd1963e24744aed4a2c0514f6ddd965
          config/crds/policies.kyverno.io/policies.kyverno.io_namespacedimagevalidatingpolicies.yaml: 1b55ad801410dd7a4f40d0f2cbb26a67453d55ebd87d74878e2eb7997c7d4e69
          config/crds/policies.kyverno.io/policies.kyverno.io_namespacedmutatingpolicies.yaml: 20faa0dcc23ab391e69eb5a5801108207f0464b76795d9958bcdd80dce5958d8
          config/crds/policies.kyverno.io/policies.kyverno.io_namespacedvalidatingpolicies.yaml: c37704b3dbdc5c9034d69df1618448eb242bf8a53dddf76987c0b6f08898dfe1
          config/crds/policies.kyverno.io/policies.kyverno.io_policyexceptions.yaml: 4663799165411bc350b3c2d35a370b05ac148a03ce3af9de9821974f77eb503d
          config/crds/policies.kyverno.io/policies.kyverno.io_validatingpolicies.yaml: 87d8700778623b26ae2c9b2f512713e478714ddd0fbcb4e44574c76ae015f10f
          config/crds/policyreport/wgpolicyk8s.io_clusterpolicyreports.yaml: ee99a9dd0a1fc96de02f37962b26c2dfa052477c40fa3a60cb2690d30ce2a82d
          config/crds/policyreport/wgpolicyk8s.io_policyreports.yaml: 595ab5728178e3ebe8a9ed9210a32484eb7a0e2dc061b276a3afca703b8ba7c4
          config/crds/reports/reports.kyverno.io_clusterephemeralreports.yaml: 325109100103822e5071dd46f508626632f1b75cbd5d4c23a03bb60ef5bb1050
          config/crds/reports/reports.kyverno.io_ephemeralreports.yaml: 98d7c36568bf9aaa8da1c531fb56bf49b072b2782f74ee95d483717b6c7f852a
  - name: longhorn
    title: Longhorn
    license: Apache-2.0
    sources:
      - repository: longhorn/longhorn
        commit: f349c091c50700cb6cb8a4df8aaa29ea214bdd48
        files:
          deploy/longhorn.yaml: 41648963af867ac1d0c85755fb53cf61cacd57c9bb22e1942e3fb0439eeb04fd
  - name: metallb
    title: MetalLB
    license: Apache-2.0
    sources:
      - repository: metallb/metallb
        commit: 791dfcc63ced7a6b3e869131eae75e645150fff0
        files:
          config/crd/bases/metallb.io_bfdprofiles.yaml: b62589379612dcd4a0f267d65364e1acdf9870ca068dfbc2dd338c73757ea156
          config/crd/bases/metallb.io_bgpadvertisements.yaml: 0e15848edf8f342f8bfd29f6c11b1d89266be5ebf950035987b5008bdf673370
          config/crd/bases/metallb.io_bgppeers.yaml: ddf860a818a4a163547c5510f7122ffaee996d9157c227e6536ea1d39d6c4a60
          config/crd/bases/metallb.io_communities.yaml: c6bca6acc922264263ff2df35986453d55570adeda1560f4bc66926df853b6b6
          config/crd/bases/metallb.io_configurationstates.yaml: 1b0b826a26a88ff3e4c8426a843b0057a52b6af13e333198375454fc8ac2d44d
          config/crd/bases/metallb.io_ipaddresspools.yaml: 585d55016cb9cf1aac3ed4a63b1075051bf8c20aab28dfcd3cfbe58a632ed230
          config/crd/bases/metallb.io_l2advertisements.yaml: c2561949e442c8253237ef81dbfe7c4a69fd5c1bfdf30f8bc0829d74d4cd4d64
          config/crd/bases/metallb.io_servicebgpstatuses.yaml: 3f236c79b22a7f89e9845221f025ee1a03c17673c0cd696fbf131b61ae3cd555
          config/crd/bases/metallb.io_servicel2statuses.yaml: 8f5703075435b55d229fdb72d8afdd3dc8d4167e7fa4ce65d9b08720e48c83cd
  - name: opentelemetry-operator
    title: OpenTelemetry Operator
    license: Apache-2.0
    sources:
      - repository: open-telemetry/opentelemetry-operator
        commit: 7fb513848c6d4ea79b277352fc13ce11eb734b1a
        files:
          config/crd/bases/opentelemetry.io_clusterobservabilities.yaml: 3e7670d3095c615fe8a005792587a77f4fd9e2bfc3c6723b1069da30695b0957
          config/crd/bases/opentelemetry.io_instrumentations.yaml: 946e6761b41f7ecf7d37bdc105692cf65b37cbeb1bbc6c5544e1a0d091125867
          config/crd/bases/opentelemetry.io_opampbridges.yaml: 12148eda3d7a032386755996937f18f52351ad5439081438cc417b7add0db830
          config/crd/bases/opentelemetry.io_opentelemetrycollectors.yaml: 8163dfbd369f5d1fc8128dcf9d85d9592a3ac34cfacd324b88742a5baa96dabf
          config/crd/bases/opentelemetry.io_targetallocators.yaml: 6a94cf89be3c93537649cba7c6f4c96d47d7677865927fdaf16abf75d7b2290f
  - name: prometheus-operator
    title: Prometheus Operator
    license: Apache-2.0
    sources:
      - repository: prometheus-operator/prometheus-operator
        commit: f8fafd475f3d132e239432ae6172de60a6cb6516
        files:
          example/prometheus-operator-crd-full/monitoring.coreos.com_alertmanagerconfigs.yaml: ed67579ac03568a1daaa3add976450d24cb81d54996b195ad88ea65cd2967e84
          example/prometheus-operator-crd-full/monitoring.coreos.com_alertmanagers.yaml: 0e8eccd22699818c93f619c8fe2d92dbbd783a7e9232827a886dedeac1fb5dc1
          example/prometheus-operator-crd-full/monitoring.coreos.com_podmonitors.yaml: 45a93443daa687d3654f7e9631909ff7edcdf3ec09c5e60251b74aa2722aee5d
          example/prometheus-operator-crd-full/monitoring.coreos.com_probes.yaml: f4ead9704bd4c6303d53e4cc15670faaf0609022a5e08c0ce496286f453666b7
          example/prometheus-operator-crd-full/monitoring.coreos.com_prometheusagents.yaml: 6bb4afd89a2721ba02327336623344358c57b5a1a2ecaeccd792e0234ef6b612
          example/prometheus-operator-crd-full/monitoring.coreos.com_prometheuses.yaml: c0eed4b2c38a58e3a5be7e2f5846df067804c694b0c9316b35029ab68fa183a4
          example/prometheus-operator-crd-full/monitoring.coreos.com_prometheusrules.yaml: 78be98554b9c8506ab2b4f4feb91c5f3a56e536a0a510f3a8e876a459970d56d
          example/prometheus-operator-crd-full/monitoring.coreos.com_scrapeconfigs.yaml: d525ef261d8a3a050528a7d90cecab13f1f3f9020eb0f1f54850b6f5c1f2e641
          example/prometheus-operator-crd-full/monitoring.coreos.com_servicemonitors.yaml: a99047972c9dd7679ce2050b9968e8a08773492e671b3e17abd476d42aa78a32
          example/prometheus-operator-crd-full/monitoring.coreos.com_thanosrulers.yaml: 160bcffd1ce4904b5fde97ac40676019aa02427f0d64432f4dd71a711275b82c
  - name: proxmoxve
    title: Crossplane Proxmox VE
    license: Apache-2.0
    sources:
      - repository: dougsong/provider-proxmoxve
        commit: 36c74aad126513399838a60d08d96bc88d372734
        files:
          package/crds/lxc.proxmoxve.upbound.io_lxcs.yaml: 458b63275a9925bbfdbee2b93ec36fdaa2833e864c657e5fc6162b2bd4f00940
          package/crds/proxmoxve.upbound.io_providerconfigs.yaml: 6fe5f83ce9af53418e6e0ad4cc7e8ddb201144d8ff5b3c839f3ca2fdad58ecc1
          package/crds/proxmoxve.upbound.io_providerconfigusages.yaml: b27334a83513160e7bed3320e56818fb0d6762642ff5cbbfe998edb7f1920266
          package/crds/proxmoxve.upbound.io_storeconfigs.yaml: ca803b3c36dd92d5d68b3f4491d320850de9774b6fd1757132de4f9ed7d05360
          package/crds/vm.proxmoxve.upbound.io_qemus.yaml: 28d64d6a9fea86585e8bcd2183e8ddcc7b3726339bea80cfdae4a2c346f08f45
  - name: rook
    title: Rook
    license: Apache-2.0
    sources:
      - repository: rook/rook
        commit: 4e1b7a626891a215949ab42a6957a0ef1e1a25e6
        files:
          deploy/examples/crds.yaml: 7fa7462d44b35d636703a03a88120030692a06a05ac91ec253200cb4ae8c37cf
  - name: sealed-secrets
    title: Sealed Secrets
    license: Apache-2.0
    sources:
      - repository: bitnami-labs/sealed-secrets
        commit: 6dc880366d1cafa16683173cc3c8e3b58e930937
        files:
          helm/sealed-secrets/crds/bitnami.com_sealedsecrets.yaml: fb33ba448b89c2c3252480664078b7f4bdf0949426e5280d07ca049c0dbdbfb7
  - name: secrets-store-csi-driver
    title: Secrets Store CSI Driver
    license: Apache-2.0
    sources:
      - repository: kubernetes-sigs/secrets-store-csi-driver
        commit: 4960f9637c51ad9cb9ef264481bc6d9a98bf1f1c
        files:
          config/crd/bases/secrets-store.csi.x-k8s.io_secretproviderclasses.yaml: ef1623b34403bb11311fc92763b5b364ba456a166f1637eeec8d29052dd115f3
          config/crd/bases/secrets-store.csi.x-k8s.io_secretproviderclasspodstatuses.yaml: 3396be6b30e393eab9810dd97ec24fce01cece33cdf4caf57788d960ea8384d8
  - name: strimzi
    title: Strimzi
    license: Apache-2.0
    sources:
      - repository: strimzi/strimzi-kafka-operator
        commit: 6c7b43c4af0db547c10463ba09d1dfa6f5e156a0
        files:
          install/cluster-operator/040-Crd-kafka.yaml: b5b27fc8d52068a77cde7c40d47c068023c7b4e92fc266c45200db2d2506392a
          install/cluster-operator/041-Crd-kafkaconnect.yaml: 00339af1b873aefbfc4406ef251d03d0928a8d7f6a85c45bd322080e21d6f3be
          install/cluster-operator/042-Crd-strimzipodset.yaml: e669bc6b5bbebd4dd911e5ad0b9817cbbee9b920f1a8a1ab0fc8dda116bb2fc8
          install/cluster-operator/043-Crd-kafkatopic.yaml: 36390f0731c699448076d4ee739e8b7f331d083e91a7fb71500aaa830ab1127e
          install/cluster-operator/044-Crd-kafkauser.yaml: c7e91b9b027a516b43dc7d369e781ee23a6ea177ae15fe0c33af6f722e26e05f
          install/cluster-operator/045-Crd-kafkanodepool.yaml: 411c1b32ef8c1a6408ac9d4fe791115a6ce2b41107204588f976a3ed19be2430
          install/cluster-operator/046-Crd-kafkabridge.yaml: 0b20cb76e3217b9183a40464b51e2344cbd672bdf5bab33f39c9f67e9326a411
          install/cluster-operator/047-Crd-kafkaconnector.yaml: 8050325edfec7ac90718f9e40f3f808b5489d7ae6c11b1634bc82426955b8fff
          install/cluster-operator/048-Crd-kafkamirrormaker2.yaml: ca92dcb51e1982838150682d6de820392d3f046adf4ec9a9f049b522c90cb3e0
          install/cluster-operator/049-Crd-kafkarebalance.yaml: e84ffcd975c62025436ead73298c53b3e3409746986295d57dc156b6710201b2
  - name: tekton-pipeline
    title: Tekton Pipelines
    license: Apache-2.0
    sources:
      - repository: tektoncd/pipeline
        commit: 70f730815249a12aa725266fba7f3ff39653aaea
        files:
          config/300-crds/300-customrun.yaml: 3d72dbef5a711344e445a20ac6ae222487126239ee9cbbebbe5d0d6cff3d7ea6
          config/300-crds/300-pipeline.yaml: 529a6caae1d106b4eb246d11a42f236e64562baa5a435833ae828d4dd48f6671
          config/300-crds/300-pipelinerun.yaml: fc416ea4e2cb9e9a0d996cb192c7b5bc9f17b70b7ea962bde212b7b231453a3b
          config/300-crds/300-resolutionrequest.yaml: b58b52478a0bc158e04ce580f651d38103dcbac1e9186ff5e4810a6747089aae
          config/300-crds/300-stepaction.yaml: acd3155fc4bf4f01a1acf5824b6aa87d3265e1041b4f1f6825a16ec5b6ae1acf
          config/300-crds/300-task.yaml: 7d5659628e9abc63050f3d5718aeba20d10c94a9e30201f0a818b7b0609f0274
          config/300-crds/300-taskrun.yaml: 4e661963b0d441c731182de81274b349c4731299c98c53d6355069034b7742fb
          config/300-crds/300-verificationpolicy.yaml: c985b23f68318029d438025d255d84564d59bb884be112c6a84d278f43040bfb
  - name: traefik
    title: Traefik
    license: MIT
    sources:
      - repository: traefik/traefik
        commit: d0bd2ec198533d760c1abfc74b98033d6d92d039
        files:
          docs/content/reference/dynamic-configuration/traefik.io_ingressroutes.yaml: 6c78d0550ca4dcce238b4a6b470f7e98b8ca834a02b5103b5c29e2dbdc05ad8a
          docs/content/reference/dynamic-configuration/traefik.io_ingressroutetcps.yaml: c136e95e25ca2ccf9c8a9f481018ef82795a3bdb7a5e1216d4606eb87cd75bdf
          docs/content/reference/dynamic-configuration/traefik.io_ingressrouteudps.yaml: ae071b931020038031f04e26ecbf08dc05261446c51d06bac629f8e1c637d97f
          docs/content/reference/dynamic-configuration/traefik.io_middlewares.yaml: 2d2e097725637a7fc372fab3492db2cb94860e7d463424bd6b341f6a2a81c685
          docs/content/reference/dynamic-configuration/traefik.io_middlewaretcps.yaml: d9f8fba46ba6f96273de5c126175a7d222f9f9c3458b3df38d603bbf30e69bb5
          docs/content/reference/dynamic-configuration/traefik.io_serverstransports.yaml: 164d529984ce726950383a34ea38c5cfd5aedb67dc6e04dfd1ea0854f28cb954
          docs/content/reference/dynamic-configuration/traefik.io_serverstransporttcps.yaml: 5029d3326548033343dca5c9676a34699cf8c4e6327744902b705d845872fb97
          docs/content/reference/dynamic-configuration/traefik.io_tlsoptions.yaml: d3f7095426cf8e899d3062fadb460cf1b6749f86af2616b50ff6a6c1c1e1ce21
          docs/content/reference/dynamic-configuration/traefik.io_tlsstores.yaml: b649ddb4c1be3304f2edac2dc4fc16a93d44738968dcb2a810bc4dedef8f48a9
          docs/content/reference/dynamic-configuration/traefik.io_traefikservices.yaml: 3ef2d4c3badc9119a967be771176b0c604aacbe489ed770f9642c330dab943e5
  - name: velero
    title: Velero
    license: Apache-2.0
    sources:
      - repository: vmware-tanzu/velero
        commit: 26ef8fa7df68dfa9ab8aa4669b8ac47340b0c510
        files:
          config/crd/v1/bases/velero.io_backuprepositories.yaml: a269b5e2949ba3207dd3323fdd17cd5dfd8dfafac5b9b01f2ad6409da4d56e65
          config/crd/v1/bases/velero.io_backups.yaml: 38107fa5fad6bff25794489d12c8a898eed4d9d89ed49d00ea90369bc4e206b1
          config/crd/v1/bases/velero.io_backupstoragelocations.yaml: bd6e8fb1169d6e9299f49090f86cb9aa263a9e67314013ba231e93ba74485eba
          config/crd/v1/bases/velero.io_deletebackuprequests.yaml: c3e027086585c15a3b05b5596bcf3b6fed2dad9fdc8dea8cbcfb0abd5fc2ab50
          config/crd/v1/bases/velero.io_downloadrequests.yaml: 329b4ecc223a478da489bf79e4a8d9710513b1d17527de18aa1275b5c7538119
          config/crd/v1/bases/velero.io_podvolumebackups.yaml: 09ce164be8559b6f6f6de314afd796071435daa9e4ce4343879443ea69f4d28d
          config/crd/v1/bases/velero.io_podvolumerestores.yaml: 39987e95bb16e5119b67f9a9664ad04d9f5cb1e9cf44bdf22276bd00106f8cdb
          config/crd/v1/bases/velero.io_restores.yaml: 55ef18748fbb16ed5d585ca33a9f35ba43a5b6ebac712522e93d8e0426da3258
          config/crd/v1/bases/velero.io_schedules.yaml: d2276c19d93b63ed848fb492a0f34a2ac1e162938bed499a824acf356b5860c9
          config/crd/v1/bases/velero.io_serverstatusrequests.yaml: 3e1b02454ed384a5fc72dccf6273328ba10a74c05bbff05cb92e6da0e747b22d
          config/crd/v1/bases/velero.io_volumesnapshotlocations.yaml: ec1b87c3f1b83053e97e01edf3aa059dff2bcb73c9d8a89bc08a5e8644777849
          config/crd/v2alpha1/bases/velero.io_datadownloads.yaml: 2665604bf20360a2216c33057d95d7820c9fdc1c9b7e2ee4b4de8ed7244177e1
          config/crd/v2alpha1/bases/velero.io_datauploads.yaml: 64457a986612875e20a9c38da16f7377bd3c08f06a88dff41aaeb94ee20c595b
  - name: vertical-pod-autoscaler
    title: Vertical Pod Autoscaler
    license: Apache-2.0
    sources:
      - repository: kubernetes/autoscaler
        commit: 352365899477910018f40d89fa3ea30b2c5d0e78
        files:
          vertical-pod-autoscaler/deploy/vpa-v1-crd-gen.yaml: 92240d0f43a78bc9d64ce70825e84e0cd32d2793b0b605df4772cdcfc36d3fca

# A repository that gathers the CRDs of other projects. Where a project above has the same version of a kind, that one is used.
collection:
  repository: metio/kube-custom-resources-rs
  commit: cd2d4bc29051158012affe9df6be3c647c646284
  folder: crd-catalog
  digest: h1:FPX7VDS3kXNmYWNOADGLWiO2RCM2dn3zO49QEZObg1c=
  license: Apache-2.0
  otherLicenses:
    AGPL-3.0-only:
      - grafana/loki
      - grafana/tempo-operator
    AGPL-3.0-or-later:
      - angeloxx/cilium-haegress-operator
      - apecloud/kubeblocks
      - backube/snapscheduler
      - backube/volsync
      - bitspur/rock8s/integration-operator
      - controlplaneio-fluxcd/flux-operator
    BSD-3-Clause:
      - netbirdio/kubernetes-operator
    EPL-2.0:
      - che-incubator/kubernetes-image-puller-operator
      - ctron/ditto-operator
      - ctron/hawkbit-operator
      - eclipse-che/che-operator
    GPL-2.0-or-later:
      - pulp/pulp-operator
    GPL-3.0-or-later:
      - FyraLabs/chisel-operator
      - snapp-incubator/ceph-s3-operator
    LicenseRef-Aqua:
      - aquasecurity/aqua-operator
    LicenseRef-Elastic:
      - elastic/cloud-on-k8s
    LicenseRef-Flagsmith:
      - Flagsmith/flagsmith-operator
    LicenseRef-HashiCorp:
      - hashicorp/vault-secrets-operator
    LicenseRef-Kubemod:
      - kubemod/kubemod
    MIT:
      - 1Password/onepassword-operator
      - CleverCloud/clever-operator
      - Lerentis/bitwarden-crd-operator
      - LinuxSuRen/api-testing
      - LinuxSuRen/atest-operator
      - abalki001/mariadb-operator
      - carlosedp/lbconfig-operator
      - ceph/ceph-csi-operator
      - emissary-ingress/emissary
      - kube-green/kube-green
      - kubeshop/testkube-operator
      - l7mp/stunner
      - linki/cloudformation-operator
      - mariadb-operator/mariadb-operator
      - solo-io/gloo
      - traefik/traefik
      - zalando/postgres-operator
    MPL-2.0:
      - hashicorp/terraform-cloud-operator
      - isindir/sops-secrets-operator
      - teseraio/ensemble
      - weaveworks/tf-controller
    OSL-3.0:
      - stackabletech/airflow-operator
      - stackabletech/commons-operator
      - stackabletech/druid-operator
      - stackabletech/edc-operator
      - stackabletech/hbase-operator
      - stackabletech/hdfs-operator
      - stackabletech/hive-operator
      - stackabletech/kafka-operator
      - stackabletech/listener-operator
      - stackabletech/nifi-operator
      - stackabletech/opa-operator
      - stackabletech/secret-operator
      - stackabletech/spark-k8s-operator
      - stackabletech/superset-operator
      - stackabletech/trino-operator
      - stackabletech/zookeeper-operator
    UPL-1.0:
      - cryostatio/cryostat-operator
