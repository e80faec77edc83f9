#pragma once

#include "core/ids.h"

namespace fabricscope {

using NodeId = Id<struct NodeTag>;
using GpuId = Id<struct GpuTag>;
using DeviceId = Id<struct DeviceTag>;
using PortId = Id<struct PortTag>;
using StorageId = Id<struct StorageTag>;
using JobLabelId = Id<struct JobLabelTag>;
using FacilityId = Id<struct FacilityTag>;
using LinkId = Id<struct LinkTag>;
using RailId = Id<struct RailTag>;

/// Any one thing that has a name and may have telemetry.
class Component
{
public:
    enum class Kind : std::uint8_t { None, Node, Gpu, Device, Port, Storage, Job, Facility };

    Component() = default;
    Component(NodeId id)
        : Component(Kind::Node, id)
    {
    }
    Component(GpuId id)
        : Component(Kind::Gpu, id)
    {
    }
    Component(DeviceId id)
        : Component(Kind::Device, id)
    {
    }
    Component(PortId id)
        : Component(Kind::Port, id)
    {
    }
    Component(StorageId id)
        : Component(Kind::Storage, id)
    {
    }
    Component(JobLabelId id)
        : Component(Kind::Job, id)
    {
    }
    Component(FacilityId id)
        : Component(Kind::Facility, id)
    {
    }

    Kind kind() const { return m_kind; }
    explicit operator bool() const { return m_kind != Kind::None; }
    auto operator<=>(const Component &) const = default;

    // Each is no id if the component is of another kind.
    NodeId node() const { return as<NodeId>(Kind::Node); }
    GpuId gpu() const { return as<GpuId>(Kind::Gpu); }
    DeviceId device() const { return as<DeviceId>(Kind::Device); }
    PortId port() const { return as<PortId>(Kind::Port); }
    StorageId storage() const { return as<StorageId>(Kind::Storage); }
    JobLabelId job() const { return as<JobLabelId>(Kind::Job); }
    FacilityId facility() const { return as<FacilityId>(Kind::Facility); }

private:
    friend class ComponentSet;

    template <class Tag>
    Component(Kind kind, Id<Tag> id)
        : m_kind(id ? kind : Kind::None)
        , m_index(id ? static_cast<std::uint32_t>(id.index()) : 0)
    {
    }

    template <class Target>
    Target as(Kind kind) const
    {
        return m_kind == kind ? Target(m_index) : Target();
    }

    Kind m_kind = Kind::None;
    std::uint32_t m_index = 0;
};

/// A bit for each component, for asking about hundreds of thousands of them.
class ComponentSet
{
public:
    explicit ComponentSet(const std::vector<Component> &components)
    {
        for (const Component component : components) {
            m_bits.resize(std::max(m_bits.size(), bitOf(component) + 1));
            m_bits[bitOf(component)] = bool(component);
        }
    }

    bool contains(Component component) const { return bitOf(component) < m_bits.size() && m_bits[bitOf(component)]; }

private:
    static std::size_t bitOf(Component component)
    {
        return std::size_t{component.m_index} * 8 + static_cast<std::size_t>(component.m_kind);
    }

    std::vector<bool> m_bits;
};

} // namespace fabricscope
