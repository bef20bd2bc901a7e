package proxmox

import (
	"fmt"
	"maps"
)

// managedDescriptions describes the fields that Crossplane gives every managed resource, and those in forProvider.
func managedDescriptions(forProvider map[string]string, secretRefs ...string) map[string]string {
	all := map[string]string{
		"spec":                                                 "What Crossplane is to keep in Proxmox VE.",
		"spec.forProvider":                                     "The settings of the guest.",
		"spec.managementPolicy":                                "FullControl, ObserveOnly to read an existing guest and change nothing, or OrphanOnDelete.",
		"spec.deletionPolicy":                                  "Delete to destroy the guest with this object, or Orphan to leave it.",
		"spec.providerConfigRef":                               "The ProviderConfig that has the address and login of Proxmox VE.",
		"spec.providerRef":                                     "Deprecated; use providerConfigRef.",
		"spec.publishConnectionDetailsTo":                      "A secret store that gets the connection details.",
		"spec.publishConnectionDetailsTo.name":                 "The name of the secret in the store.",
		"spec.publishConnectionDetailsTo.configRef":            "The StoreConfig of the store.",
		"spec.publishConnectionDetailsTo.metadata":             "Metadata for the secret.",
		"spec.publishConnectionDetailsTo.metadata.annotations": "Annotations for the secret.",
		"spec.publishConnectionDetailsTo.metadata.labels":      "Labels for the secret.",
		"spec.publishConnectionDetailsTo.metadata.type":        "The type of the Secret, in a Kubernetes store.",
		"spec.writeConnectionSecretToRef":                      "A Secret that gets the connection details.",
		"spec.writeConnectionSecretToRef.name":                 "The name of the Secret.",
		"spec.writeConnectionSecretToRef.namespace":            "The namespace of the Secret.",
	}
	for _, ref := range []string{"spec.providerConfigRef", "spec.providerRef", "spec.publishConnectionDetailsTo.configRef"} {
		all[ref+".name"] = "The name of that object."
		all[ref+".policy"] = "How the reference is looked up."
		all[ref+".policy.resolution"] = "Required to fail while that object is missing, or Optional."
		all[ref+".policy.resolve"] = "Always to look it up on each pass, or IfNotPresent."
	}
	forProvider = maps.Clone(forProvider)
	maps.Copy(forProvider, map[string]string{
		"hagroup":      "The high-availability group. It needs hastate.",
		"hastate":      "The state that high availability keeps the guest in: started, stopped, enabled, disabled or ignored.",
		"memory":       "Memory in MiB; 512 if left out.",
		"onboot":       "Whether the guest starts when its node does.",
		"pool":         "The resource pool that the guest joins.",
		"startup":      "The place in the node's start order and the delays in seconds, as in order=1,up=30,down=60.",
		"tags":         "Tags, with semicolons between them.",
		"targetNode":   "The node that the guest is created on. Required unless the resource is only observed.",
		"vmid":         "The guest's ID, from 100 to 999999999. With 0 or none, it gets the next free one.",
		"network":      "Network cards, which become net0, net1 and so on.",
		"network.mtu":  "The largest packet, in bytes.",
		"network.rate": "The speed limit in whole megabytes a second; 0 for none.",

		"network.firewall": "Whether the firewall of Proxmox VE filters this card.",
	})
	for _, ref := range secretRefs {
		forProvider[ref+".key"], forProvider[ref+".name"] = "The key in the Secret.", "The name of the Secret."
		forProvider[ref+".namespace"] = "The namespace of the Secret."
	}
	for key, text := range forProvider {
		all["spec.forProvider."+key] = text
	}
	return all
}

func qemuDescriptions() map[string]string {
	fields := map[string]string{
		"additionalWait":          "Seconds to wait between the steps of a create; 5 if left out.",
		"agent":                   "1 if the guest runs the QEMU agent, or 0. With 1, a create waits for the agent.",
		"args":                    "Further command-line arguments for QEMU.",
		"automaticReboot":         "Whether the VM is restarted when a change needs it; true if left out.",
		"balloon":                 "The least memory in MiB that ballooning leaves the VM; 0 for a fixed amount.",
		"bios":                    "The firmware: seabios (if left out), or ovmf for UEFI.",
		"boot":                    "The boot order, as in order=scsi0;net0.",
		"bootdisk":                "The disk to boot from, such as scsi0. Prefer boot.",
		"bridge":                  "Deprecated; use network.",
		"ciWait":                  "Seconds to wait for cloud-init; 30 if left out.",
		"cicustom":                "Cloud-init files in a snippets storage, as in user=local:snippets/user.yaml. Needs clone.",
		"cipasswordSecretRef":     "Where the password of the cloud-init user is kept. Needs clone.",
		"ciuser":                  "The user that cloud-init sets up. Needs clone.",
		"clone":                   "The name of the template or VM to copy. It excludes iso and pxe.",
		"cloneWait":               "Seconds to wait after the copy is made; 10 if left out.",
		"cloudinitCdromStorage":   "The storage for the cloud-init drive, which cicustom needs.",
		"cores":                   "Cores in each socket; 1 if left out.",
		"cpu":                     "The CPU model, such as host (if left out) or kvm64.",
		"defineConnectionInfo":    "Whether a create waits for the agent to report an address for SSH; true if left out.",
		"desc":                    "The notes that Proxmox VE shows for the VM.",
		"disk":                    "Disks. Each is named for its type and its place in this list, as scsi0 is.",
		"disk.aio":                "How QEMU does asynchronous I/O: native, threads or io_uring.",
		"disk.backup":             "Whether backups take in this disk; true if left out.",
		"disk.cache":              "The host's cache mode: none (if left out), directsync, unsafe, writeback or writethrough.",
		"disk.discard":            "on to pass the guest's TRIM to the storage, or ignore.",
		"disk.file":               "The file name of an existing volume. Usually left out.",
		"disk.format":             "The image format, such as raw or qcow2.",
		"disk.iothread":           "1 to give the disk an I/O thread, or 0. A scsi disk needs scsihw virtio-scsi-single for it.",
		"disk.mbps":               "The limit on reads and writes together, in whole megabytes a second; 0 for none.",
		"disk.media":              "disk (if left out) or cdrom.",
		"disk.replicate":          "1 to take the disk into storage replication, or 0.",
		"disk.size":               "A whole number and the unit G, M or K, such as 32G. A clone's disk can only grow.",
		"disk.slot":               "Reported by Proxmox VE. Setting it has no effect.",
		"disk.ssd":                "1 to show the disk to the guest as an SSD, or 0.",
		"disk.storage":            "The storage that holds the disk, such as local-lvm.",
		"disk.type":               "The bus: ide, sata, scsi or virtio.",
		"disk.volume":             "An existing volume to attach, as storage:name. Usually left out.",
		"diskGb":                  "Deprecated; use disk.",
		"forceCreate":             "true to fail if a VM of this name exists. Otherwise that VM is stopped and taken over.",
		"forceRecreateOnChangeOf": "Any text. A change to it asks for the VM to be replaced.",
		"fullClone":               "true (if left out) for a copy with disks of its own, or false for a linked clone.",
		"guestAgentReadyTimeout":  "Deprecated, and without effect.",
		"hostpci":                 "PCI devices of the node to pass to the VM.",
		"hostpci.host":            "The device's PCI address, such as 0000:01:00.0.",
		"hostpci.pcie":            "1 to attach it as PCI Express, which needs a q35 machine, or 0.",
		"hostpci.rombar":          "1 to show the device's ROM to the guest, or 0.",
		"hotplug":                 "What can be added while the VM runs, with commas between: cpu, disk, memory, network, usb. 0 for nothing.",
		"iso":                     "The image to install from, as in local:iso/debian.iso. It excludes clone.",
		"kvm":                     "Whether to use hardware virtualisation; true if left out.",
		"mac":                     "Deprecated; use network.",
		"machine":                 "The machine type, which begins with pc, q35 or virt.",
		"name":                    "The VM's name in Proxmox VE, a DNS name.",
		"nameserver":              "The DNS server that cloud-init sets. Needs clone.",
		"network.bridge":          "The node's bridge, such as vmbr0. If left out, the card uses NAT.",
		"network.linkDown":        "true to leave the card unplugged.",
		"network.macaddr":         "A unicast MAC address, such as 52:54:00:12:34:56. A random one if left out.",
		"network.model":           "The card that the guest sees, such as virtio, e1000, rtl8139 or vmxnet3.",
		"network.queues":          "The number of packet queues of a virtio card.",
		"network.tag":             "The VLAN ID, from 1 to 4094, or -1 for none.",
		"nic":                     "Deprecated; use network.",
		"numa":                    "Whether the guest sees a NUMA layout.",
		"oncreate":                "Whether the VM is started once it is created; true if left out.",
		"osNetworkConfig":         "Network settings to copy into an ubuntu or centos guest.",
		"osType":                  "How the guest is set up: cloud-init, ubuntu or centos.",
		"preprovision":            "Deprecated.",
		"pxe":                     "true to boot a new VM from the network, which boot must then list. It excludes clone.",
		"qemuOs":                  "The guest's operating system in the terms of Proxmox VE, such as l26 for Linux, or win11.",
		"scsihw":                  "The SCSI controller: lsi (if left out), lsi53c810, megasas, pvscsi, virtio-scsi-pci or virtio-scsi-single.",
		"searchdomain":            "The DNS search domain that cloud-init sets. Needs clone.",
		"serial":                  "Serial ports.",
		"serial.id":               "The port's number, from 0 to 3.",
		"serial.type":             "socket, or a device of the node such as /dev/ttyS0.",
		"sockets":                 "CPU sockets; 1 if left out.",
		"sshForwardIp":            "The IPv4 address at which SSH reaches the guest.",
		"sshPrivateKeySecretRef":  "Where the private key for SSH to the guest is kept.",
		"sshUser":                 "The user for SSH to the guest.",
		"sshkeys":                 "Public keys that cloud-init authorises, one on each line. Needs clone.",
		"storage":                 "Deprecated; use disk.",
		"storageType":             "Deprecated; use disk.",
		"tablet":                  "Whether the VM has a USB tablet, which keeps the console's pointer in step; true if left out.",
		"usb":                     "USB devices of the node to pass to the VM.",
		"usb.host":                "The device, as vendor:product in hexadecimal or as bus-port.",
		"usb.usb3":                "Whether it is attached as USB 3.",
		"vcpus":                   "The CPUs that are plugged in at start; 0 for sockets times cores.",
		"vga":                     "The display. Only one item is used.",
		"vga.memory":              "Video memory in MiB.",
		"vga.type":                "The adapter, such as std (if left out), qxl, virtio, vmware, serial0 or none.",
		"vlan":                    "Deprecated; use network.",
	}
	for suffix, what := range map[string]string{"": "reads and writes together", "Rd": "reads", "Wr": "writes"} {
		fields["disk.iops"+suffix] = "The limit on " + what + ", in operations a second; 0 for none."
		fields["disk.iops"+suffix+"Max"] = "The limit on " + what + " during a burst, in operations a second."
		fields["disk.iops"+suffix+"MaxLength"] = "The longest burst of " + what + ", in seconds."
		if suffix != "" {
			fields["disk.mbps"+suffix] = "The limit on " + what + ", in whole megabytes a second; 0 for none."
			fields["disk.mbps"+suffix+"Max"] = "The limit on " + what + " during a burst, in whole megabytes a second."
		}
	}
	for card := range 16 {
		fields[fmt.Sprint("ipconfig", card)] = fmt.Sprintf("The address that cloud-init gives net%d, as in ip=dhcp or ip=192.0.2.5/24,gw=192.0.2.1. Needs clone.", card)
	}
	return managedDescriptions(fields, "cipasswordSecretRef", "sshPrivateKeySecretRef")
}

// lxcDescriptions covers the fields that have a unit or that a rule names.
func lxcDescriptions() map[string]string {
	const size = "A number and the unit T, G or M, such as 8G."
	return managedDescriptions(map[string]string{
		"bwlimit":           "The I/O limit for a clone or a restore, in KiB a second.",
		"clone":             "The ID of the container to copy. It needs rootfs.",
		"cores":             "The number of cores; 1 if left out.",
		"features":          "What the container may do beyond the usual. At most one item.",
		"mountpoint":        "Further volumes.",
		"mountpoint.size":   size,
		"mountpoint.slot":   "The number of the mount point: 0 for mp0, and so on.",
		"ostemplate":        "The template to create it from, as in local:vztmpl/debian-13.tar.zst. Required without clone.",
		"passwordSecretRef": "Where the password of root is kept.",
		"rootfs":            "The root volume. At most one item.",
		"rootfs.size":       size,
		"swap":              "Swap in MiB; 0 if left out.",
	}, "passwordSecretRef")
}
